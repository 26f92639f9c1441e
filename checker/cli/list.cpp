#include "cli/command.hpp"
#include "cli/output.hpp"
#include "problem/stored_cases.hpp"
#include "report/json.hpp"
#include "report/text.hpp"
#include "report/visible.hpp"

namespace stress {
namespace {

ProblemSummary summarize(const std::string& name, Warnings& warnings) {
  const Problem problem = load_problem(name, {}, name.empty() ? Solutions::chosen : Solutions::none);
  ProblemSummary summary{.name = name,
                         .title = problem.file.title,
                         .stored_cases = stored_case_files(problem).size(),
                         .saved_failures = FailureStore(problem.root, warnings).list(name).size()};
  for (const Source& solution : name.empty() ? problem.solutions : problem.variants)
    summary.solutions.push_back(solution.name);
  for (const auto& [profile, layer] : problem.file.profiles) summary.profiles.push_back(profile);
  return summary;
}

int list(const Invocation& invocation, Warnings& warnings) {
  std::vector<ProblemSummary> problems;
  const auto workspace = Workspace::find();
  for (const std::string& name : workspace ? workspace->problem_names() : Words{""})
    problems.push_back(summarize(name, warnings));
  if (invocation.json) {
    os::print(os::kStdout, json::problems(problems, warnings.all()));
    return 0;
  }
  std::vector<Words> rows{{"problem", "cases", "failures", "profiles", "solutions"}};
  for (const ProblemSummary& problem : problems) {
    rows.push_back({problem.name.empty() ? "(loose files)" : visible(problem.name),
                    std::to_string(problem.stored_cases), std::to_string(problem.saved_failures),
                    visible(join(problem.profiles, ", ")), visible(join(problem.solutions, ", "))});
  }
  os::print(os::kStdout, text::table(rows, Style::of(os::kStdout)));
  print_warnings(warnings.all());
  return 0;
}

}  // namespace

Command list_command() {
  return {.name = "list",
          .summary = "list the workspace's problems",
          .details = "Shows each problem's stored cases, saved failures, profiles and solutions.",
          .run = list};
}

}  // namespace stress
