#include "store/samples.hpp"

#include "store/stored_cases.hpp"

namespace stress {

std::vector<Case> samples_of(const Problem& problem) {
  std::vector<Case> cases;
  if (!problem.statement) return cases;
  for (const statement::Sample& sample : problem.statement->facts.samples) {
    cases.push_back({.origin = Origin::stored,
                     .input = sample.input,
                     .answer = sample.output,
                     .file = problem.statement->file});
  }
  return cases;
}

void check_reading(const ProblemStatement& statement, const Problem& problem) {
  const auto check = [&](std::string_view input, const std::string& name) {
    const auto violation = statement.format.check(input).violation;
    if (!violation) return;
    throw UsageError(
        "{} does not fit {} as it was read; at its line {}, {}\n`stress describe` shows the reading. Correct "
        "the "
        "statement (a paste can turn 10^5 into 105) or the case, or pass --statement none",
        name, statement.name(), violation->line, violation->cause);
  };
  std::size_t number = 0;
  for (const statement::Sample& sample : statement.facts.samples)
    check(sample.input, fmt::format("sample {}", ++number));
  Warnings repeated_later;
  for (const StoredCase& stored : stored_cases_of(problem, repeated_later)) {
    if (!stored.found) check(*stored.load().input, stored.input.path);
  }
}

}  // namespace stress
