#include "store/samples.hpp"

#include "store/stored_cases.hpp"

namespace stress {

std::vector<Case> samples_of(const Problem& problem) {
  std::vector<Case> cases;
  // One that only lies beside a generator may be another problem's, which only a reference can tell.
  const bool is_found = !problem.wants_statement() && !problem.settings.generators.empty();
  if (is_found && problem.settings.brute.value_or("").empty()) return cases;
  for (const statement::Sample& sample : problem.facts.samples) {
    cases.push_back({.origin = Origin::stored,
                     .validity = is_found ? Validity::doubtful : Validity::given,
                     .input = sample.input,
                     .answer = sample.output,
                     .file = problem.statement_file});
  }
  return cases;
}

void check_reading(const ProblemStatement& statement, const Problem& problem) {
  check_samples(statement);
  Warnings repeated_later;
  for (const StoredCase& stored : stored_cases_of(problem, repeated_later)) {
    if (!stored.found) check_fit(statement, *stored.load().input, stored.input.path);
  }
}

}  // namespace stress
