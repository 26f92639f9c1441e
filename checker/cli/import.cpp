#include "cli/command.hpp"
#include "import/plan.hpp"
#include "report/json.hpp"
#include "report/workspace_text.hpp"

namespace stress {
namespace {

int import_package(const Invocation& invocation, Warnings& /*warnings*/) {
  if (invocation.operands.empty()) throw UsageError("name the package's folder: stress import DIR");
  const ImportPlan plan = plan_import(invocation.operands.front(), invocation.option("name"));
  const Path root = root_for_new_problem();
  if (fs::equivalent(root, invocation.operands.front()))
    throw UsageError("the package cannot be its own workspace; run this in another folder");
  create_problem(plan, root);
  os::print(os::kStdout,
            invocation.json ? json::imported(plan, root) : text::imported(plan, Style::of(os::kStdout)));
  return 0;
}

}  // namespace

Command import_command() {
  return {
      .name = "import",
      .operands = "DIR",
      .summary = "turn a Kattis or Polygon package into a problem",
      .details =
          "Copies the package's limits, programs, tests and solutions into the workspace, or starts one in "
          "the current folder. It lists what it could not use, runs nothing and replaces no file.",
      .options = {{"name", "NAME", "the problem's name (the package's)"}},
      .run = import_package};
}

}  // namespace stress
