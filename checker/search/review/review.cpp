#include "search/review/review.hpp"

#include "judge/backwards/backwards.hpp"
#include "judge/diagnose/sanitizers.hpp"

namespace stress {
namespace {

using namespace std::chrono_literals;

constexpr std::uint64_t kFewestReviewed = 16;
constexpr std::uint64_t kFewestCorners = 6;
constexpr int kReviewShare = 50;         // each step takes one part in this many of the search's time
constexpr Duration kLongestReview = 1s;  // of the solution's CPU time, in one step
constexpr int kReviewSlowdown = 3;       // a case with a second build, against the same without
constexpr Duration kUsualSanitizedBuild = 3s;

// The sample again, with one set of options.
class SampleCases final : public CaseSource {
 public:
  // Returns whether to go on.
  using Hearing = std::function<bool(const Judgement&)>;

  SampleCases(std::span<const VariedPasses::Pass> sample, const Deadline& deadline, Task model,
              Hearing hearing)
      : rest_(sample), deadline_(deadline), model_(std::move(model)), hearing_(std::move(hearing)) {}

  [[nodiscard]] bool finished() const override { return rest_.empty(); }
  [[nodiscard]] std::uint64_t most_cases() const override { return rest_.size(); }

  std::optional<Task> next(Judge& /*judge*/) override {
    const VariedPasses::Pass& pass = rest_.front();
    rest_ = rest_.subspan(1);
    if (!deadline_.affords(kReviewSlowdown * pass.elapsed)) return std::nullopt;
    Task task = model_;
    task.subject = pass.subject;
    task.subject.sanitized = model_.subject.sanitized;
    task.options.compares &= pass.was_compared;
    return task;
  }

  void hear(const Task& /*task*/, const Judgement& judgement, Triage /*fate*/) override {
    used_ += model_.subject.sanitized ? judgement.elapsed : judgement.usage().cpu;
    if (!hearing_(judgement) || used_ > kLongestReview) rest_ = {};
  }

 private:
  std::span<const VariedPasses::Pass> rest_;
  const Deadline& deadline_;
  Task model_;
  Hearing hearing_;
  Duration used_{};
};

}  // namespace

Review::Review(Search& search, const Budget& budget, const Wanted& wanted)
    : search_(search), traces_all_(wanted.every_branch) {
  const Programs& programs = search.programs();
  const Settings& settings = programs.settings();
  if (wanted.lines && settings.guided != false)
    tracing_.emplace(programs, search.standing(), settings.guides());
  // Most of several solutions are about to fail, so their builds wait until they are asked for.
  const Duration delay =
      search.standing().size() > 1
          ? 24h
          : std::max(budget.time.value_or(0s) - kUsualSanitizedBuild, LateBuild::kUsualDelay);
  for (ProgramInRole* solution : search.standing()) {
    if (wanted.undefined_behaviour && settings.sanitizes_sample && may_sanitize(*solution, programs))
      sanitized_.emplace_back(programs, *solution, BuildRequest{.sanitize = true}, delay);
  }
  ProgramInRole* const validator = programs.validator;
  if (wanted.variables && validator != nullptr && search.result().reach.variables.empty() &&
      may_run_backwards(validator->program.source, settings.languages))
    measuring_validator_.emplace(programs, *validator, BuildRequest{.backwards = true},
                                 LateBuild::kUsualDelay);
}

void Review::conclude() {
  if (search_.is_over()) return;
  const Sample sample = search_.varied_passes().all();
  if (sample.empty()) return;
  const auto stands = [&](const LateBuild& build) { return has(search_.standing(), &build.original()); };
  for (LateBuild& build : sanitized_) {
    if (stands(build)) build.hurry();
  }
  if (measuring_validator_) measuring_validator_->hurry();
  if (tracing_) trace(sample);
  if (measuring_validator_) measure_variables(sample);
  for (LateBuild& build : sanitized_) {
    if (stands(build)) look_for_undefined_behaviour(sample, build);
  }
}

Budget Review::share(std::string_view noun) const {
  const Duration searched = since(start_) - search_.spent_on_failures();
  return {.time = std::max<Duration>(searched / kReviewShare, 50ms),
          .fewest_cases = kFewestReviewed,
          .noun = noun,
          .last_call = search_.deadline().last_call_of_a_step()};
}

void Review::look_for_undefined_behaviour(const Sample& sample, LateBuild& build) {
  ProgramInRole& solution = build.original();
  if (has(search_.undecided(), &solution)) return;
  search_.deadline().excuse([&] { return build.wait(); });
  if (search_.programs().sanitized_build(solution) == nullptr) return;
  const auto judge = [&](const Sample& passes, const Budget& budget) {
    if (passes.empty() || !has(search_.standing(), &solution) || has(search_.undecided(), &solution)) return;
    SampleCases cases(passes, search_.deadline(), {.subject = {.sanitized = true}, .only = &solution},
                      [](const Judgement& judgement) { return judgement.passed(); });
    search_.judge_besides(cases, budget);
  };
  judge(sample, share("sanitized case"));
  // An overflow of the answer needs size and luck at once.
  Budget budget = share("sanitized corner");
  budget.fewest_cases = kFewestCorners;
  judge(search_.varied_passes().corners(), budget);
}

void Review::trace(const Sample& sample) {
  if (search_.deadline().excuse([&] { return tracing_->builds(); }).empty()) return;
  SampleCases cases(sample, search_.deadline(),
                    {.options = {.compares = false, .traced = tracing_->builds()}},
                    [&](const Judgement& judgement) {
                      tracing_->note(judgement);
                      return true;
                    });
  Budget budget = share("traced case");
  if (traces_all_) budget.time.reset();
  search_.judge_besides(cases, budget);
  tracing_->report(search_.standing(), search_.result().reach);
}

void Review::measure_variables(const Sample& sample) {
  ProgramInRole* const validator = search_.deadline().excuse([&] { return measuring_validator_->wait(); });
  if (validator == nullptr) return;
  auto& variables = search_.result().reach.variables;
  const auto start = Clock::now();
  const Budget budget = share("");
  for (std::size_t i = 0; i < sample.size(); ++i) {
    if (const auto end = i < budget.fewest_cases ? budget.last_call : budget.time;
        end && since(start) >= *end)
      break;
    std::shared_ptr<const Case> kept;
    for (const auto& [dimension, extent] : search_.measure(*validator, *sample[i].subject.input)) {
      const auto is_namesake = [&name = dimension.name](const auto& v) { return v.dimension.name == name; };
      auto variable = std::ranges::find_if(variables, is_namesake);
      if (variable == variables.end()) variable = variables.insert(variable, {dimension});
      if (dimension.span > variable->dimension.span) variable->dimension = dimension;
      variable->note(extent, sample[i].subject, sample[i].was_compared, kept);
    }
  }
}

}  // namespace stress
