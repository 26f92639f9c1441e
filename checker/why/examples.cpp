#include "why/examples.hpp"

#include "judge/doubts.hpp"
#include "search/sources/lineage.hpp"
#include "search/sources/seeded_cases.hpp"
#include "search/sources/seeds.hpp"
#include "store/samples.hpp"
#include "store/stored_cases.hpp"
#include "why/nearest_pass.hpp"
#include "why/prober.hpp"

namespace stress::why {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kEnoughTries = 1500;
constexpr std::size_t kEnoughTriesWithHangs = 100;
constexpr std::size_t kEnoughFailing = 40;
constexpr std::size_t kMostTries = 16'000;
constexpr Bytes kLargestExample = 32 * kKilobyte;
constexpr Bytes kMostExampleBytes = 32 * kMegabyte;
constexpr int kShareOfGathering = 8;
constexpr Duration kFirstPatience = 1s;
constexpr Duration kUsualRun = 1ms;  // of one that was stopped

Example example_from(const Case& on, const std::optional<std::string>& expected, const Programs& programs) {
  // Without a reference, an expected output is the solution's own.
  const bool has_answer = programs.brute != nullptr || on.answer;
  return {{.made_up = on.made_up,
           .sanitized = on.sanitized,
           .input = on.input,
           .answer = has_answer ? expected : std::nullopt,
           .file = on.file}};
}

class Gathering final : public CaseSource {
 public:
  Gathering(const Inquiry& inquiry, Examples& examples)
      : inquiry_(inquiry), programs_(inquiry.programs), examples_(examples), lineage_(first_.number) {
    seen_.insert(hash(examples[0].input()));
    if (examples[0].input().size() <= kLargestExample && !inquiry.is_about_a_limit())
      waiting_.push_back(
          {{.input = examples[0].input()}, {.compares = examples[0].compares}});  // for its times
    for (Case& sample : samples_of(inquiry.problem))
      waiting_.push_back({std::move(sample), {.trusts_answer = true}});
    Warnings repeated;
    for (const StoredCase& stored : stored_cases_of(inquiry.problem, repeated)) {
      if (stored.input.size <= kLargestExample && !stored.found)
        waiting_.push_back({stored.load(), {.trusts_answer = true}});
    }
    if (!programs_.validators.empty()) {
      for (std::string& input : neighbours_of(examples[0].input())) await(std::move(input), false);
    }
    if (programs_.generators.empty()) return;
    drawn_.emplace(programs_, first_, false);
  }

  [[nodiscard]] bool finished() const override {
    const std::size_t enough = inquiry_.is_about_a_limit() ? kEnoughTriesWithHangs : kEnoughTries;
    const bool has_enough =
        tries_ >= (failing_ >= kEnoughFailing ? enough : kMostTries) || bytes_ > kMostExampleBytes;
    return waiting_.empty() && (has_enough || !drawn_ || drawn_->finished());
  }

  std::optional<Task> next(Judge& judge) override {
    std::optional<Task> task = choose(judge);
    if (!task) return task;
    // One slow case would cost as much as hundreds of others.
    const auto patience = [&](Duration first, const ProgramInRole& program) {
      return (tries_ == 0 ? kFirstPatience : 2 * first) + 4 * program.program.start_up + 10ms;
    };
    task->options.solution_time = patience(solution_time_, inquiry_.solution);
    if (programs_.brute != nullptr)
      task->options.reference_time = patience(reference_time_, *programs_.brute);
    task->options.trust = Trust::rough;
    task->options.is_probe = task->options.keeps_outputs = true;
    return task;
  }

  void hear(const Task& task, const Judgement& judgement, Triage fate) override {
    if (tries_++ == 0) {
      solution_time_ = judgement.usage().cpu;
      reference_time_ = judgement.reference_time;
    }
    const bool is_heir = Lineage::is_heir(task);
    if (task.subject.script && !is_heir) drawn_->hear(task, judgement, fate);
    const bool fails = is_like_the_failure(judgement);
    if (!fails && !judgement.passed()) return;
    if (fails && is_heir) lineage_.adopt(task, judgement);
    if (fails && !is_heir && task.subject.script) lineage_.study(*task.subject.script);
    const std::string& input = *judgement.subject.input;
    const bool is_drawn = task.subject.script ? !is_heir : task.tag == kDrawn;
    if (input.size() > kLargestExample || !seen_.insert(hash(input)).second) return;
    // A test alone says more than several, unless the failure needs several.
    if (const Words tests = task.subject.script ? tests_of(input) : Words(); tests.size() > 1 && splits_)
      await(tests[tries_ % tests.size()], is_drawn);
    Example& example = examples_.emplace_back(example_from(judgement.subject, judgement.expected, programs_));
    example.fails = fails;
    example.is_drawn = is_drawn;
    example.cpu = fails && inquiry_.is_about_a_limit() ? kUsualRun : judgement.usage().cpu;
    failing_ += fails ? 1 : 0;
    bytes_ += input.size() + judgement.expected.value_or("").size();
  }

 private:
  static constexpr std::uint64_t kDrawn = 1;

  [[nodiscard]] Words tests_of(std::string_view input) const {
    const auto& format = programs_.input_format;
    return format && format->has_tests() ? format->tests_in(input, 3) : Words();
  }

  void await(std::string input, bool is_drawn) {
    waiting_.push_back({{.validity = Validity::doubtful, .made_up = true, .input = std::move(input)},
                        {.hurried = true},
                        nullptr,
                        is_drawn ? kDrawn : 0});
  }

  std::optional<Task> choose(Judge& judge) {
    if (!std::exchange(has_asked_for_tape_, true)) {
      const std::string& input = examples_[0].input();
      const std::optional<Seed>& seed = inquiry_.failure.on.seed;
      if (auto script = input.size() <= kLargestExample ? judge.script_of(input) : std::nullopt) {
        lineage_.study(std::move(*script));
      } else if (seed && drawn_) {
        lineage_.study({*seed});
      }
    }
    // Where runs are slow, the neighbours must not take all the time.
    if (!waiting_.empty() && (!drawn_ || ++turn_ % 4 != 0 || tries_ >= kEnoughTries)) {
      Task task = std::move(waiting_.front());
      waiting_.pop_front();
      return task;
    }
    const bool mutates = !lineage_.is_empty() && ++mutating_turn_ % (failing_ < kEnoughFailing ? 2 : 8) == 0;
    if (mutates) return lineage_.next();
    std::optional<Task> task;
    for (int tries = 0; !task && tries < 100; ++tries) task = drawn_->next(judge);
    return task;
  }

  // A finding with a doubt of another kind, or a limit that was shortened here, shows nothing.
  [[nodiscard]] bool is_like_the_failure(const Judgement& judgement) const {
    const Outcome& finding = judgement.finding;
    if (!finding || finding->blame != Blame::solution || (finding->timed_out && !inquiry_.is_about_a_limit()))
      return false;
    return std::ranges::all_of(finding->doubts, [&](const Doubt& doubt) {
      return doubt.kind == Doubt::Kind::input || has_doubt(inquiry_.failure.doubts, doubt.kind);
    });
  }

  const Inquiry& inquiry_;
  const Programs& programs_;
  Examples& examples_;
  Seed first_ = programs_.settings().seed.value_or(random_seed());
  bool splits_ = tests_of(examples_[0].input()).size() == 1;
  Lineage lineage_;
  std::optional<SeededCases> drawn_;
  std::deque<Task> waiting_;
  std::set<std::uint64_t> seen_;
  bool has_asked_for_tape_ = false;
  Duration solution_time_{};  // of the first case
  Duration reference_time_{};
  std::size_t turn_ = 0;
  std::size_t mutating_turn_ = 0;
  std::size_t tries_ = 0;
  std::size_t failing_ = 1;
  Bytes bytes_ = 0;
};

}  // namespace

Example example_of(const Failure& failure, const Programs& programs) {
  Example example = example_from(failure.on, failure.expected, programs);
  example.fails = true;
  example.compares = !failure.ran_alone;
  const bool was_stopped =
      failure.verdict != Verdict::wrong_answer && failure.verdict != Verdict::runtime_error;
  example.cpu = was_stopped ? kUsualRun : failure.usage.cpu;
  return example;
}

void gather(const Inquiry& inquiry, Examples& examples) {
  Gathering gathering(inquiry, examples);
  Prober(inquiry, inquiry.solution).drain(gathering, {.time = inquiry.budget / kShareOfGathering});
}

std::vector<std::size_t> telling_examples(const Examples& examples, bool failing, std::size_t most) {
  constexpr std::size_t kSmallInput = 300;
  std::map<std::string_view, std::size_t> answers;
  std::vector<std::tuple<std::size_t, std::uint64_t, std::size_t>> order;  // the round, a draw, the place
  for (std::size_t place = 0; place < examples.size(); ++place) {
    const Example& example = examples[place];
    if (example.fails != failing) continue;
    const std::size_t lateness = example.input().size() / kSmallInput;
    const std::size_t turn =
        answers[example.subject.answer ? std::string_view(*example.subject.answer) : ""]++;
    // Those that came first are the samples and the neighbours.
    order.emplace_back(lateness + std::bit_width(turn), place == 0 ? 0 : mix(place) % (place + 1), place);
  }
  std::ranges::sort(order);
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < std::min(most, order.size()); ++i) places.push_back(std::get<2>(order[i]));
  return places;
}

}  // namespace stress::why
