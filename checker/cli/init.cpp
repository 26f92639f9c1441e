#include "cli/command.hpp"
#include "cli/output.hpp"
#include "scaffold/scaffold.hpp"

namespace stress {
namespace {

int init(const Invocation& invocation, Warnings& /*warnings*/) {
  if (invocation.operands.empty()) throw UsageError("name the new problem: stress init NAME");
  const Path root = root_for_new_problem();
  const NewProblem problem =
      scaffold({.name = invocation.problem()}, find_templates(invocation.option("lang"), root));
  create_problem(problem, root);
  print_created(problem, root, invocation.json);
  return 0;
}

}  // namespace

Command init_command() {
  return {.name = "init",
          .operands = "NAME",
          .summary = "start a problem",
          .details =
              "Writes a placeholder solution, reference and statement that pass at once, in this workspace "
              "or in a new one in the current folder. It replaces no file. Your own templates go in "
              "~/.config/stress/templates/, as sol.cpp, brute.cpp and gen.py.",
          .options = {kLanguageOption},
          .run = init};
}

}  // namespace stress
