#include "search/worst.hpp"

#include "cli/session.hpp"
#include "report/worst_text.hpp"

namespace stress {
namespace {

// Only cost matters here, and a slow reference could not take these inputs anyway.
Layer flags_for_worst(const Invocation& invocation) {
  Layer flags = invocation.flags;
  const Problem problem = load_problem(invocation.problem(), flags, Solutions::none);
  if (!flags.sets("profile") && problem.file.profiles.contains("max"))
    flags.entries.push_back({"profile", {"max"}});
  std::erase_if(flags.entries,
                [](const Layer::Entry& entry) { return entry.name == "brute" || entry.name == "checker"; });
  flags.entries.push_back({"brute", {"none"}});
  if (!problem.settings.checker.value_or("").empty()) flags.entries.push_back({"checker", {"none"}});
  return flags;
}

int worst(const Invocation& invocation, Warnings& warnings) {
  const Layer flags = flags_for_worst(invocation);
  Problem problem = load_problem(invocation.problem(), flags, Solutions::all);
  if (problem.settings.generators.empty()) throw UsageError("there is no generator; pass --gen FILE");
  Session session(problem, flags, invocation.json, warnings);
  Budget budget;  // problem.toml's is meant for `run`
  if (flags.sets("iters")) budget.cases = problem.settings.iterations;
  if (flags.sets("duration")) budget.time = problem.settings.duration;
  Result result =
      find_worst(session.cast(), budget, [&](const Progress& progress) { session.on_progress(progress); });
  for (SolutionResult& solution : result.solutions) {
    if (solution.failure) {
      session.save(*solution.failure);
      solution.worst->input = solution.failure->folder / SavedFailure::kInput;
    } else if (solution.worst) {
      solution.worst->input = session.store().save_slowest(problem.name, solution.worst->text);
    }
  }
  session.show(text::worst(result, Style::of(os::kStdout)));
  return session.finish(std::move(result), Session::Summary::none);
}

}  // namespace

Command worst_command() {
  return {
      .name = "worst",
      .operands = "[PROBLEM]",
      .summary = "search for each solution's slowest input",
      .details =
          "Steers the generator, on the problem's max profile if it has one, toward the highest cost, and "
          "reports time and memory against the limits. Answers are not judged. Without --duration, each "
          "solution gets 10 s and at least 30 inputs.\n\n"
          "  stress worst draw --solution visited_scan --duration 1m",
      .heeds =
          [](const Setting& s) {
            return s.group != Setting::Group::comparison &&
                   !s.is_among("brute checker samples exhaustive no-steer no-replay shrink-budget no-shrink");
          },
      .run = worst};
}

}  // namespace stress
