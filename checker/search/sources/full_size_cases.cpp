#include "search/sources/full_size_cases.hpp"

#include <cmath>

namespace stress {
namespace {

constexpr std::uint64_t kLowestRung = 8;
constexpr double kRungFactor = 4;
constexpr std::int64_t kMostRungs = 8;
constexpr Duration kFixedCostOfLadder = std::chrono::milliseconds(250);  // for each of its two shapes
constexpr std::uint64_t kTwinsForAnyReference = 64;  // so short that they are always tried
constexpr int kPatienceFactor = 8;  // of the reference's longest time, which lets a linear one climb
constexpr unsigned kRounds = 10;    // of every corner, with other seeds

// Lengths come before values.
std::size_t widest_of(std::span<const format::Dimension> dimensions) {
  const auto width = [](const format::Dimension& each) {
    return std::pair(each.is_length && each.span > 0, each.span);
  };
  return std::ranges::max_element(dimensions, {}, width) - dimensions.begin();
}

std::uint64_t size_of(long double value) {
  return static_cast<std::uint64_t>(std::clamp<long double>(value, 0, INT64_MAX));
}

// From the highest down.
std::vector<std::uint64_t> rungs_below(std::uint64_t top, std::int64_t most) {
  auto size = static_cast<double>(top);
  const double factor =
      std::max(kRungFactor, std::pow(size / kLowestRung, 1 / static_cast<double>(most + 1)));
  std::vector<std::uint64_t> rungs;
  while (std::ssize(rungs) < most && (size /= factor) >= kLowestRung)
    rungs.push_back(static_cast<std::uint64_t>(size));
  return rungs;
}

}  // namespace

FullSizeCases::FullSizeCases(const Programs& programs, SolutionList solutions, const Growth& growth,
                             Seed seed)
    : generator_(programs.growing_generator().value()),
      dimensions_(programs.generators[generator_]->dimensions()),
      widest_(widest_of(dimensions_)),
      top_(size_of(std::strtold(dimensions_[widest_].upper.c_str(), nullptr))),
      needs_reference_(!programs.generators[generator_]->knows_every_rule() && !programs.can_validate()),
      limit_(programs.solutions.front()->limits.time),
      least_patience_(growth.holds_back() ? std::min(growth.patience().value_or(limit_), limit_) : limit_),
      dice_(~std::uint64_t{seed.number}),
      constants_(constants_of(programs)) {
  if (needs_reference_ && programs.brute == nullptr) return;
  // The full size must not be put off by runs that cost much at any size.
  const std::int64_t rungs =
      growth.runs_are_scarce() ? std::min(kFixedCostOfLadder / growth.fixed_cost(), kMostRungs) : kMostRungs;
  for (const std::uint64_t rung : rungs_below(top_, rungs)) {
    for (const unsigned shape : {timed_shape(), format::kChainShape})
      plan_.push_front({{shape, {.longest = rung}}, kRung});
  }
  has_ladder_ = !plan_.empty();
  fewest_ = plan_.size() + 2;
  corners_ = corners_for(programs, solutions);
  for (const Corner& corner : corners_) {
    plan_.push_back({corner, corner.has_twins() ? kTwins : kBeyondReference});
    if (!corner.aim.attack) plan_.push_back({corner, kWithinReference});
  }
}

void FullSizeCases::plan_more() {
  for (unsigned round = 0; round < kRounds; ++round) {
    for (Corner corner : corners_) {
      if (corner.aim.attack) continue;
      plan_.push_back({corner, kBeyondReference});
      plan_.push_back({corner, kWithinReference});
      // An array or a block is as long as some constant says.
      const std::uint64_t constant = constants_->empty() ? top_ : dice_.pick(*constants_);
      corner.aim.longest = constant < top_ && dice_.one_in(2) ? constant - 1 + dice_.below(3)
                                                              : dice_.up_to(top_) >> dice_.below(8);
      if (round % 2 == 0) plan_.push_back({corner, kBeyondReference});
    }
  }
}

// A random value would be anywhere below its rung.
unsigned FullSizeCases::timed_shape() const {
  return dimensions_[widest_].is_length ? format::kRandomShape : format::kHighestShape;
}

bool FullSizeCases::has_given_up(Purpose purpose) const {
  return wasted_.at(purpose == kRung ? kBeyondReference : purpose) >=
         std::min(limit_ / 4, 2 * least_patience_);
}

Duration FullSizeCases::patience(Purpose purpose) const {
  if (purpose == kTwins) return std::max(limit_ / 2, least_patience_);
  return std::clamp(kPatienceFactor * slowest_reference_, least_patience_, limit_);
}

std::optional<Task> FullSizeCases::next(Judge& /*judge*/) {
  auto [corner, purpose] = std::move(plan_.front());
  plan_.pop_front();
  format::Aim& aim = corner.aim;
  const bool is_left_behind = has_given_up(kBeyondReference);
  // Keys that collide would only make the reference slow too.
  const bool compares = !has_given_up(purpose) && (!aim.attack || purpose == kTwins || needs_reference_);
  if (purpose == kRung && aim.longest > highest_rung_) return std::nullopt;
  if (purpose == kWithinReference) {
    if (!is_left_behind || compared_ == 0) return std::nullopt;
    aim.longest = compared_;
  }
  if (purpose == kTwins && is_left_behind &&
      aim.attack->length > kPatienceFactor * compared_ + kTwinsForAnyReference)
    return std::nullopt;
  if (!compares && (needs_reference_ || purpose >= kWithinReference)) return std::nullopt;
  const Seed seed{static_cast<std::uint32_t>(dice_.up_to(Seed::kLargest))};
  const char* const name = aim.attack           ? "a known attack"
                           : aim.longest < top_ ? "a size between"
                                                : "full size";
  return Task{
      {.origin = Origin::steered,
       .validity = Validity::doubtful,
       .script = Script{.seed = seed, .generator = generator_, .extreme = corner.shape, .aim = aim},
       .generated_by = name},
      {.compares = compares, .reference_time = patience(purpose), .reference_is_optional = !needs_reference_},
      nullptr,
      purpose};
}

void FullSizeCases::hear(const Task& task, const Judgement& judgement, Triage fate) {
  spent_ += judgement.elapsed;
  const auto purpose = static_cast<Purpose>(task.tag);
  has_reached_top_ = has_reached_top_ || purpose == kBeyondReference;
  const Script& script = *task.subject.script;
  const bool was_answered = fate != Triage::drop && !judgement.ran_alone;
  if (was_answered) {
    slowest_reference_ = std::max(slowest_reference_, judgement.reference_time);
    if (purpose == kRung) compared_ = std::max(compared_, script.aim.longest);
  } else if (purpose == kTwins || !script.aim.attack) {
    wasted_.at(purpose == kRung ? kBeyondReference : purpose) += judgement.reference_time;
  }
  if (fate != Triage::pass || judgement.extents.size() != dimensions_.size()) return;
  const auto reaches_rung = [&](const format::Dimension& dimension) {
    return dimension.is_length == dimensions_[widest_].is_length &&
           judgement.extents[&dimension - dimensions_.data()].greatest * 2 >= script.aim.longest;
  };
  if (purpose == kRung && std::ranges::none_of(dimensions_, reaches_rung))
    highest_rung_ = std::min(highest_rung_, script.aim.longest);
  const bool tops_ladder = script.aim.longest == UINT64_MAX && !script.aim.attack && !script.aim.constants;
  if (has_ladder_ && (purpose == kRung || tops_ladder) && script.extreme == timed_shape()) time(judgement);
}

void FullSizeCases::time(const Judgement& judgement) {
  const std::uint64_t size = size_of(judgement.extents[widest_].greatest);
  for (const Attempt& attempt : judgement.attempts) {
    const std::string& name = attempt.solution->name;
    auto& times = timings_.try_emplace(name, Timing{name, dimensions_[widest_].name}).first->second.times;
    Duration& least = times.try_emplace(size, attempt.usage.cpu).first->second;
    least = std::min(least, attempt.usage.cpu);
  }
}

std::vector<Timing> FullSizeCases::timings() const {
  std::vector<Timing> found;
  for (const auto& [name, timing] : timings_) {
    if (timing.times.size() > 1) found.push_back(timing);
  }
  return found;
}

}  // namespace stress
