#include "store/summary.hpp"

#include "store/failure_store.hpp"
#include "store/stored_cases.hpp"

namespace stress {

ProblemSummary summarize(const std::string& name, Warnings& warnings) {
  const Problem problem = load_problem(name, {}, name.empty() ? Solutions::chosen : Solutions::none);
  ProblemSummary summary{.name = name,
                         .title = problem.file.title,
                         .stored_cases = stored_cases_of(problem, warnings).size(),
                         .saved_failures = FailureStore(problem.root, warnings).list(name).size()};
  for (const Source& solution : name.empty() ? problem.solutions : problem.variants)
    summary.solutions.push_back(solution.name);
  for (const auto& [profile, layer] : problem.file.profiles) summary.profiles.push_back(profile);
  return summary;
}

}  // namespace stress
