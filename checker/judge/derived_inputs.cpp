#include "judge/derived_inputs.hpp"

#include "judge/backwards.hpp"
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
  for (const Path& file : stored_case_files(problem, repeated_later)) {
    if (inputs.size() < kMostSamples && fs::file_size(file) <= kLargestSample)
      inputs.push_back(*read_stored_case(file).input);
  }
  return inputs;
}

}  // namespace stress
