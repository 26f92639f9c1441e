#include "report/workspace_text.hpp"

#include "report/layout.hpp"
#include "report/visible.hpp"

namespace stress::text {

std::string problems(const std::vector<ProblemSummary>& problems, const Style& style) {
  std::vector<Words> rows{{"problem", "cases", "failures", "profiles", "solutions"}};
  for (const ProblemSummary& problem : problems) {
    rows.push_back({problem.name.empty() ? "(loose files)" : visible(problem.name),
                    std::to_string(problem.stored_cases), std::to_string(problem.saved_failures),
                    visible(join(problem.profiles, ", ")), visible(join(problem.solutions, ", "))});
  }
  return table(rows, style);
}

std::string imported(const ImportPlan& plan, const Style& style) {
  std::vector<Words> programs{{"role", "file", "from", "expected"}};
  for (const auto& [role, source, file, expected] : plan.programs)
    programs.push_back({role, file, visible(source.string()), join(expected, ", ")});
  std::vector<Words> omissions{{"not used", "why"}};
  for (const auto& [what, why] : plan.omissions) omissions.push_back({visible(what), visible(why)});
  return table(programs, style) + (plan.omissions.empty() ? "" : "\n" + table(omissions, style)) +
         fmt::format("\nimported {0} with {1}; check it with: stress test {0} --full\n", plan.name,
                     format_count(plan.stored_cases, "stored case"));
}

std::string created(const std::string& problem, const Words& files) {
  return visible(fmt::format("created {0}:\n  {1}\nsamples go in problems/{0}/cases/, as 1.in and 1.out\n"
                             "put your programs in, then: stress watch {0}\n",
                             problem, join(files, "\n  ")),
                 true);
}

std::string written(const Path& file, const std::string& next_step) {
  return visible(fmt::format("created {}\n{}\n", file.string(), next_step), true);
}

std::string freed(Bytes size) {
  return fmt::format("freed {} of cached builds; saved failures are kept\n", format_size(size));
}

std::string removed(std::size_t failures) {
  return fmt::format("removed {}\n", format_count(failures, "saved failure"));
}

}  // namespace stress::text
