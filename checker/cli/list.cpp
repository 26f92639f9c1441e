#include "cli/command.hpp"
#include "cli/output.hpp"
#include "report/json.hpp"
#include "report/workspace_text.hpp"

namespace stress {
namespace {

int list(const Invocation& invocation, Warnings& warnings) {
  std::vector<ProblemSummary> problems;
  const auto workspace = Workspace::find();
  for (const std::string& name : workspace ? workspace->problem_names() : Words{""})
    problems.push_back(summarize(name, warnings));
  if (invocation.json) {
    os::print(os::kStdout, json::problems(problems, warnings.all()));
    return 0;
  }
  os::print(os::kStdout, text::problems(problems, Style::of(os::kStdout)));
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
