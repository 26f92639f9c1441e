#include "judge/programs/case_tape.hpp"

namespace stress {

void CaseTape::start(const Script& script) {
  tape_->plan = script.plan;
  tape_->plan.given = std::min<std::uint64_t>(script.values.size(), Tape::kCapacity);
  tape_->plan.limit = std::min(script.plan.limit, Tape::kCapacity);
  tape_->position = 0;
  tape_->element_opens = false;
  for (std::size_t i = 0; i < tape_->plan.given; ++i) tape_->draws[i].value = script.values[i];
  if (script.habits || (script.seed.steered && script.plan.fill == Tape::Fill::natural))
    start_steering(script);
  extreme_ = script.extreme;
  aim_ = script.aim;
  chance_ = mix(script.seed.number + 1);
}

void CaseTape::start_steering(const Script& script) {
  tape_->plan.fill = Tape::Fill::steered;
  Steering& steering = tape_->steering;
  steering = {.seed = mix(script.seed.number), .invents_habits = !script.habits};
  if (!script.habits) return;
  for (const SiteHabit& habit : *script.habits)
    steering.sites[steering.site_count++] = {
        .id = habit.site, .habit = habit.habit, .patience = Tape::kCapacity};
}

std::uint64_t CaseTape::draw(std::uint64_t max, std::uint32_t site, Draw::Kind kind) {
  const std::uint64_t word = mix(++chance_);
  return tape_->draw(max == UINT64_MAX ? word : word % (max + 1), max, site, kind);
}

void CaseTape::ignore_steered_seed() {
  if (is_steering() && tape_->steering.invents_habits) tape_->plan.fill = Tape::Fill::natural;
}

void CaseTape::mark(std::uint32_t seed) {
  marked_seed_ = seed;
  marked_position_ = tape_->position;
  if (is_steering()) marked_steering_ = tape_->steering;
}

void CaseTape::return_to_mark() {
  tape_->position = marked_position_;
  tape_->reseed(marked_seed_);
  if (is_steering()) tape_->steering = marked_steering_;
}

std::span<const Draw> CaseTape::recorded() const {
  return {tape_->draws, tape_->plan.recording ? std::min(tape_->position, tape_->plan.limit) : 0};
}

std::vector<SiteHabit> CaseTape::habits() const {
  std::vector<SiteHabit> found;
  const unsigned count = is_steering() ? std::min(tape_->steering.site_count, Steering::kMostSites) : 0;
  for (const Steering::Site& site : std::span(tape_->steering.sites, count))
    found.push_back({site.id, site.habit});
  return found;
}

}  // namespace stress
