#include "search/jobs/expectations.hpp"

namespace stress {
namespace {

Expectation expectation_of(const Problem& problem, const std::string& solution) {
  const auto declared = problem.file.variants.find(solution);
  if (declared != problem.file.variants.end()) return declared->second;
  const bool is_main = solution == problem.name || problem.name.empty();
  return {is_main ? std::vector{Verdict::pass} : std::vector<Verdict>()};
}

}  // namespace

std::vector<Source> solutions_to_check(const Problem& problem) {
  std::vector<Source> solutions = problem.solutions;
  if (problem.settings.profile.empty()) return solutions;
  std::erase_if(solutions, [&](const Source& solution) {
    const Expectation expected = expectation_of(problem, solution.name);
    return expected.verdicts != std::vector{Verdict::pass} && expected.profile != problem.settings.profile;
  });
  return solutions;
}

Check rate(const Problem& problem, const SolutionResult& result, bool full) {
  const Expectation expected = expectation_of(problem, result.name);
  Check check{problem.name,      result.name,   problem.settings.profile, expected.verdicts, result.verdict,
              Check::Status::ok, result.failure};
  if (expected.verdicts.empty()) {
    check.status = Check::Status::unrated;
  } else if (result.verdict == Verdict::interrupted) {
    check.status = Check::Status::skipped;
  } else if (result.verdict == Verdict::undecided && !has(expected.verdicts, result.verdict)) {
    check.status = Check::Status::undecided;
  } else if (!has(expected.verdicts, result.verdict)) {
    const bool shows_elsewhere = !expected.profile.empty() && expected.profile != problem.settings.profile;
    const bool needs_time = !full && has(expected.verdicts, Verdict::time_limit);
    const bool is_untried = result.verdict == Verdict::pass && (shows_elsewhere || needs_time);
    check.status = is_untried ? Check::Status::skipped : Check::Status::failed;
    if (is_untried && full) {
      check.expected = {Verdict::pass};
      check.status = Check::Status::ok;
    }
  }
  return check;
}

bool is_right(const Problem& problem, const std::string& solution) {
  return (!problem.name.empty() || problem.file.variants.contains(solution)) &&
         expectation_of(problem, solution).verdicts == std::vector{Verdict::pass};
}

bool is_expected(const Problem& problem, const Failure& failure) {
  return failure.is_counterexample() &&
         has(expectation_of(problem, failure.solution).verdicts, failure.reported());
}

}  // namespace stress
