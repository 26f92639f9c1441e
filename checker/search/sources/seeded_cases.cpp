#include "search/sources/seeded_cases.hpp"

#include "util/hash.hpp"

namespace stress {
namespace {

constexpr int kMostUnanswered = 2;
constexpr std::uint64_t kMostPackedTests = 1000;
constexpr std::uint64_t kMostTinyInARow = 1000;

// CPU time, so that a busy machine does not count; but only as far as a warm engine did not save it.
Duration cost_of(const Judgement& judgement, const ProgramInRole* reference) {
  const auto own = [](Duration cpu, const ProgramInRole& of) {
    return std::max(cpu - 4 * of.program.start_up, Duration());
  };
  Duration cost = reference != nullptr ? own(judgement.reference_time, *reference) : Duration();
  for (const Attempt& attempt : judgement.attempts) cost += own(attempt.usage.cpu, *attempt.solution);
  return std::min(cost, judgement.elapsed);
}

bool steers(const Programs& programs) {
  return programs.settings().steer && programs.generators.front()->dimensions().empty();
}

}  // namespace

SeededCases::SeededCases(const Programs& programs, Seed first, bool chose)
    : programs_(programs), seeds_(first, steers(programs)), first_(first) {
  if (const auto growing = programs.growing_generator()) {
    growth_.emplace(programs.generators[*growing]->dimensions(),
                    programs.brute != nullptr ? programs.brute->program.start_up : Duration());
  }
  for (std::optional<Scale> scale; !chose && (scale = scale_for(first_)) && !growth_->admits(*scale);)
    first_ = seeds_[next_ = ++start_];
}

std::optional<Scale> SeededCases::scale_for(Seed seed) const {
  if (!growth_) return std::nullopt;
  const auto dimensions = programs_.generator_for({seed}).dimensions();
  return dimensions.empty() ? std::nullopt : std::optional(scale_of(seed.number, dimensions));
}

// People keep a generator of one large test, and judging that 10,000 times is no use unless they ask for it.
bool SeededCases::finished() const {
  constexpr std::uint64_t kEnoughRepeats = 20;
  const Settings& settings = programs_.settings();
  return only_input_ && heard_ >= kEnoughRepeats && spent_ > std::chrono::seconds(5) && !growth_ &&
         !settings.iterations && !settings.duration;
}

std::optional<Task> SeededCases::next(Judge& /*judge*/) {
  const Seed seed = seeds_[next_++];
  if (growth_ && !programs_.generator_for({seed}).dimensions().empty()) return grown(seed);
  return seed.steered ? steered(seed) : Task{Case::of(seed)};
}

// One that makes a program hang costs as much as hundreds of others.
std::optional<Task> SeededCases::steered(Seed seed) {
  constexpr auto kGrace = std::chrono::milliseconds(500);
  if (wasted_ > kGrace + spent_ / 5) {
    ++skipped_;
    return std::nullopt;
  }
  Task task{Case::of(seed), {.hurried = true}};
  task.subject.validity = Validity::doubtful;
  return task;
}

std::optional<Task> SeededCases::grown(Seed seed) {
  const Scale scale = *scale_for(seed);
  if (next_ > start_ + 1 && !growth_->admits(scale)) return std::nullopt;
  const bool is_scarce = growth_->runs_are_scarce();
  // The others show growth which sizes are slow, and now and then try the edge that a tiny input is.
  const bool packs =
      is_scarce && scarce_runs_ % 4 != 3 && programs_.generator_for({seed}).draws_test_count_first();
  if (is_scarce && !packs && scarce_runs_ % 8 != 7 && growth_->is_tiny(scale) &&
      ++tiny_in_a_row_ < kMostTinyInARow)
    return std::nullopt;
  tiny_in_a_row_ = 0;
  scarce_runs_ += is_scarce ? 1 : 0;
  growth_->count_case();
  if (packs) {
    return Task{{.origin = Origin::steered,
                 .validity = Validity::doubtful,
                 .script = Script{seed, {packed_tests_ - 1}},
                 .generated_by = "many tests"},
                {.reference_time = growth_->patience()}};
  }
  Task task{Case::of(seed), {.reference_time = growth_->patience()}};
  const bool is_sure = programs_.generator_for({seed}).knows_every_rule() && growth_->is_small(scale);
  task.subject.validity = unanswered_ >= kMostUnanswered ? Validity::given
                          : is_sure                      ? Validity::drawn
                                                         : Validity::doubtful;
  return task;
}

// As many tests as cost no more than the fixed part does.
void SeededCases::hear_packed(const Judgement& judgement, bool dropped) {
  const Duration cost = cost_of(judgement, programs_.brute);
  const bool is_too_many = dropped || cost > 2 * growth_->fixed_cost();
  packed_tests_ =
      std::clamp<std::uint64_t>(is_too_many ? packed_tests_ / 4 : packed_tests_ * 4, 2, kMostPackedTests);
  if (!dropped) growth_->hear_cost(cost);
}

void SeededCases::hear(const Task& task, const Judgement& judgement, Triage fate) {
  const bool dropped = fate == Triage::drop;
  spent_ += judgement.elapsed;
  if (!dropped && judgement.subject.input && (heard_++ == 0 || only_input_)) {
    const std::uint64_t input = hash(*judgement.subject.input);
    only_input_ = only_input_.value_or(input) == input ? std::optional(input) : std::nullopt;
  }
  if (!task.subject.seed) return hear_packed(judgement, dropped);
  if (growth_ && !dropped) growth_->hear_cost(cost_of(judgement, programs_.brute));
  const auto scale = scale_for(*task.subject.seed);
  if (!scale) {
    if (dropped) wasted_ += judgement.elapsed;
    return;
  }
  const Outcome& finding = judgement.finding;
  const bool timed_out = dropped && finding && finding->timed_out;
  growth_->hear(*scale, {judgement.reference_time, timed_out, dropped});
  unanswered_ = growth_->patience() ? 0 : unanswered_ + (timed_out ? 1 : 0);
  if (dropped && finding && !timed_out && finding->blame == Blame::brute && judgement.validated) {
    excused_crash_ = fmt::format(
        "{} on a valid input, seed {}; such cases were dropped, as they may be too large for a reference",
        finding->message, task.subject.seed->text());
  }
}

}  // namespace stress
