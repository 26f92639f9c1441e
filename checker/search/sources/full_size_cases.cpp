#include "search/sources/full_size_cases.hpp"

namespace stress {

FullSizeCases::FullSizeCases(const Programs& programs, std::size_t generator, Seed seed,
                             bool reference_may_cope)
    : generator_(generator),
      seed_(seed),
      compares_(reference_may_cope),
      needs_reference_(!programs.generators[generator]->knows_every_rule() && !programs.can_validate()),
      is_stuck_(needs_reference_ && (!compares_ || programs.brute == nullptr)) {}

std::optional<Task> FullSizeCases::next(Judge& judge) {
  const unsigned shape = next_++;
  const Seed seed{static_cast<std::uint32_t>(mix(seed_.number + shape)) & Seed::kLargest};
  return Task{
      {.origin = Origin::steered,
       .validity = Validity::doubtful,
       .script = Script{.seed = seed, .generator = generator_, .extreme = shape % format::kExtremeShapes},
       .generated_by = "full size"},
      {.compares = compares_,
       .reference_time = judge.programs().solutions.front()->limits.time,
       .reference_is_optional = !needs_reference_}};
}

void FullSizeCases::hear(const Task& /*task*/, const Judgement& judgement, Triage fate) {
  spent_ += judgement.elapsed;
  if (judgement.ran_alone) compares_ = false;
  if (fate == Triage::drop && judgement.finding && judgement.finding->timed_out) is_stuck_ = true;
}

}  // namespace stress
