#include "judge/inputs/derived_inputs.hpp"

#include "judge/backwards/backwards.hpp"
#include "store/stored_cases.hpp"

namespace stress {

bool will_guess(const Problem& problem) { return problem.settings.guess && !problem.statement; }

bool has_reversible_validator(const Problem& problem) {
  const Settings& s = problem.settings;
  return s.wants_generator && !s.guess && !problem.statement && !s.validator.value_or("").empty() &&
         may_run_backwards(*s.validator, s.languages);
}

bool may_make_cases(const Problem& problem) {
  return !problem.settings.generators.empty() || problem.statement || will_guess(problem) ||
         has_reversible_validator(problem);
}

std::vector<std::string> sample_inputs(const Problem& problem) {
  constexpr Bytes kLargestSample = 64 * kKilobyte;
  constexpr std::size_t kMostSamples = 32;
  Warnings repeated_later;
  std::vector<std::string> inputs;
  for (const statement::Sample& sample : problem.facts.samples) {
    if (sample.input.size() <= kLargestSample) inputs.push_back(sample.input);
  }
  const std::vector<StoredCase> cases = stored_cases_of(problem, repeated_later);
  for (const StoredCase& stored : cases) {
    // One that was only found may be another problem's, so it serves only for want of others.
    if (inputs.size() < kMostSamples && stored.input.size <= kLargestSample &&
        stored.found == cases.front().found)
      inputs.push_back(*stored.load().input);
  }
  return inputs;
}

}  // namespace stress
