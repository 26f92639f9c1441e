#include "cli/command.hpp"
#include "problem/import_plan.hpp"
#include "report/json.hpp"
#include "report/text.hpp"
#include "report/visible.hpp"

namespace stress {
namespace {

std::string describe(const ImportPlan& plan) {
  const Style style = Style::of(os::kStdout);
  std::vector<Words> programs{{"role", "file", "from", "expected"}};
  for (const auto& [role, source, file, expected] : plan.programs)
    programs.push_back({role, file, visible(source.string()), join(expected, ", ")});
  std::vector<Words> omissions{{"not used", "why"}};
  for (const auto& [what, why] : plan.omissions) omissions.push_back({visible(what), visible(why)});
  return text::table(programs, style) + (plan.omissions.empty() ? "" : "\n" + text::table(omissions, style)) +
         fmt::format("\nimported {0} with {1} stored case{2}; check it with: stress test {0} --full\n",
                     plan.name, plan.stored_cases, plan.stored_cases == 1 ? "" : "s");
}

int import_package(const Invocation& invocation, Warnings& /*warnings*/) {
  if (invocation.operands.empty()) throw UsageError("name the package's folder: stress import DIR");
  const ImportPlan plan = plan_import(invocation.operands.front(), invocation.option("name"));
  const Path root = root_for_new_problem();
  if (fs::equivalent(root, invocation.operands.front()))
    throw UsageError("the package cannot be its own workspace; run this in another folder");
  create_problem(plan, root);
  os::print(os::kStdout, invocation.json ? json::imported(plan, root) : describe(plan));
  return 0;
}

}  // namespace

Command import_command() {
  return {
      .name = "import",
      .operands = "DIR",
      .summary = "turn a Kattis or Polygon package into a problem",
      .details =
          "Copies the package's limits, programs, tests and solutions into the workspace, or starts one in\n"
          "the current folder. It lists what it could not use, runs nothing and replaces no file.",
      .options = {{"name", "NAME", "the problem's name (the package's)"}},
      .run = import_package};
}

}  // namespace stress
