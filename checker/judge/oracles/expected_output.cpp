#include "judge/oracles/expected_output.hpp"

#include "judge/compare/fixed_part.hpp"
#include "judge/compare/spacing.hpp"

namespace stress {

Outcome ExpectedOutput::assess(Runners& runners, ProgramInRole& author, const Run& run,
                               Answer& answer) const {
  using enum Finding::Evidence;
  if (answer.kind == Answer::Kind::none) return {};
  const Comparison& rules = runners.programs.settings().comparison_for(runners.stored_case());
  const std::string_view expected = runners.expected.text();
  const std::string_view actual = runners.actual.text();
  const auto difference = compare(expected, actual, rules);
  if (!difference) {
    const bool may_be_drawn =
        author.role == Role::solution && answer.kind == Answer::Kind::output && !rules.is_chosen;
    const auto in_drawing = may_be_drawn ? difference_in_drawing(expected, actual) : std::nullopt;
    return in_drawing ? wrong(author, run, *in_drawing, spacing) : Outcome();
  }
  if (!fixed_ || rules.is_chosen) return wrong(author, run, describe(*difference, actual), outputs);
  if (const auto in_fixed_part = difference_in_fixed_part(expected, actual, *fixed_, rules))
    return wrong(author, run, describe(*in_fixed_part, actual), outputs);
  if (author.role == Role::brute) answer.also_right = actual;
  if (answer.also_right && !compare(*answer.also_right, actual, rules)) return {};
  return wrong(author, run, describe(*difference, actual), free_part);
}

}  // namespace stress
