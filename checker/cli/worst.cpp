#include "search/jobs/worst.hpp"

#include "cli/session.hpp"
#include "report/worst_text.hpp"
#include "search/gaps.hpp"
#include "search/review/review.hpp"
#include "search/sources/seeds.hpp"
#include "store/samples.hpp"

namespace stress {
namespace {

// Only cost matters here, and a slow reference could not take these inputs anyway.
Layer flags_for_worst(const Invocation& invocation) {
  Layer flags = invocation.flags;
  const Problem problem = load_problem(invocation.problem(), flags, Solutions::none);
  if (!flags.sets("profile") && problem.file.profiles.contains("max"))
    flags.entries.push_back({"profile", {"max"}});
  std::erase_if(flags.entries, [](const Layer::Entry& entry) {
    return entry.name == "brute" || entry.name == "checker" || entry.name == "check";
  });
  flags.entries.push_back({"brute", {"none"}});
  if (problem.settings.checker) flags.entries.push_back({"checker", {"none"}});
  if (!problem.settings.checks.empty()) flags.entries.push_back({"check", {"none"}});
  return flags;
}

int worst(const Invocation& invocation, Warnings& warnings) {
  const Layer flags = flags_for_worst(invocation);
  const Problem problem = load_problem(invocation.problem(), flags, Solutions::all);
  const Settings& settings = problem.settings;
  require_new_cases(problem);
  if (problem.statement) check_reading(*problem.statement, problem);
  Session session(problem, flags, invocation.json, warnings, {.handling = {.diagnoses = false}});
  Budget budget;  // problem.toml's is meant for `run`
  if (flags.sets("iters")) budget.cases = settings.iterations;
  if (flags.sets("duration")) budget.time = settings.duration;
  Search& search = session.search();
  Result result = search.conduct([&] {
    Review review(search, budget, {.variables = true});
    find_worst(search, settings.seed.value_or(random_seed()), budget);
    review.conclude();
    warn_of_small_sizes(search);
  });
  for (SolutionResult& solution : result.solutions) {
    if (solution.worst && !solution.failure)
      solution.worst->input = session.store().save_slowest(problem.name, solution.worst->text);
  }
  if (result.fault && !result.first_failed) return session.finish(std::move(result), Session::Summary::none);
  session.show(text::worst(result, Style::of(os::kStdout)));
  return session.finish(std::move(result), Session::Summary::none);
}

}  // namespace

Command worst_command() {
  return {
      .name = "worst",
      .operands = "[PROBLEM] [FILE...]",
      .summary = "search for each solution's slowest input",
      .details =
          "Steers the generator, on the problem's max profile if it has one, toward the highest cost, and "
          "reports time and memory against the limits. Answers are not judged. Without --duration, each "
          "solution gets 10 s of a core and at least 30 inputs.\n\n"
          "  stress worst draw --solution visited_scan --duration 1m",
      .heeds =
          [](const Setting& s) {
            return s.group != Setting::Group::comparison &&
                   !s.is_among(
                       "brute checker samples exhaustive no-steer no-replay guided no-guided no-sanitize");
          },
      .run = worst};
}

}  // namespace stress
