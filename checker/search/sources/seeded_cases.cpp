#include "search/sources/seeded_cases.hpp"

#include "util/hash.hpp"

namespace stress {
namespace {

constexpr int kMostUnanswered = 2;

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
  growth_->count_case();
  Task task{Case::of(seed), {.reference_time = growth_->patience()}};
  const bool is_sure = programs_.generator_for({seed}).knows_every_rule() && growth_->is_small(scale);
  task.subject.validity = unanswered_ >= kMostUnanswered ? Validity::given
                          : is_sure                      ? Validity::drawn
                                                         : Validity::doubtful;
  return task;
}

void SeededCases::hear(const Task& task, const Judgement& judgement, Triage fate) {
  const bool dropped = fate == Triage::drop;
  spent_ += judgement.elapsed;
  if (!dropped && judgement.subject.input && (heard_++ == 0 || only_input_)) {
    const std::uint64_t input = hash(*judgement.subject.input);
    only_input_ = only_input_.value_or(input) == input ? std::optional(input) : std::nullopt;
  }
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
