#include "search/sources/notable_cases.hpp"

#include "search/sources/aims.hpp"

namespace stress {

NotableCases::NotableCases(const Programs& programs, const Growth& growth, Seed seed)
    : growth_(growth),
      generator_(programs.growing_generator().value()),
      constants_(constants_of(programs)),
      dice_(seed.number) {}

std::optional<Task> NotableCases::next(Judge& judge) {
  const Seed seed{static_cast<std::uint32_t>(dice_.up_to(Seed::kLargest))};
  if (!growth_.admits(scale_of(seed.number, judge.programs().generators[generator_]->dimensions())))
    return std::nullopt;
  return Task{{.origin = Origin::steered,
               .validity = Validity::doubtful,
               .script = Script{.seed = seed, .generator = generator_, .aim = {.constants = constants_}},
               .generated_by = "numbers that matter"},
              {.reference_time = growth_.patience()}};
}

void NotableCases::hear(const Task& /*task*/, const Judgement& judgement, Triage fate) {
  if (fate == Triage::drop && judgement.finding && judgement.finding->timed_out) ++time_outs_;
}

}  // namespace stress
