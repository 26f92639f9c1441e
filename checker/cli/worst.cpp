#include "search/worst.hpp"

#include <future>

#include "cli/session.hpp"
#include "os/cores.hpp"
#include "os/interrupt.hpp"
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

// Solutions climb in parallel, and share the time.
void climb_all(std::deque<WorstSearch>& searches, const Invocation& invocation, Session& session,
               Result& result) {
  const Settings& settings = session.cast().settings();
  const std::vector<int> cores = os::usable_cores();
  const std::size_t workers = std::min<std::size_t>(searches.size(), settings.jobs);
  Budget each;  // problem.toml's budget is meant for `run`
  if (invocation.flags.sets("iters")) each.cases = settings.iterations;
  if (invocation.flags.sets("duration"))
    each.time = settings.duration.value() / ((searches.size() + workers - 1) / workers);
  std::atomic<std::size_t> next = 0;
  std::atomic<std::uint64_t> tried = 0;
  std::vector<std::future<void>> climbers;
  for (std::size_t worker = 0; worker < workers; ++worker) {
    climbers.push_back(std::async(std::launch::async, [&, worker] {
      const os::CorePin pin(cores[worker % cores.size()]);
      for (std::size_t i = 0; (i = next++) < searches.size();) searches[i].climb(each, tried);
    }));
  }
  const auto start = Clock::now();
  for (auto& climber : climbers) {
    while (climber.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
      session.on_progress({tried, since(start), {.time = each.time ? settings.duration : std::nullopt}});
    }
    try {
      climber.get();
    } catch (const Cancelled&) {
      result.interrupted = true;
    }
  }
  result.cases = result.distinct = tried;
  result.elapsed = since(start);
}

int worst(const Invocation& invocation, Warnings& warnings) {
  const Layer flags = flags_for_worst(invocation);
  Problem problem = load_problem(invocation.problem(), flags, Solutions::all);
  if (problem.settings.generators.empty()) throw UsageError("there is no generator; pass --gen FILE");
  Session session(problem, flags, invocation.json, warnings);
  Result result{.seed = problem.settings.seed ? *problem.settings.seed : random_seed()};
  std::deque<WorstSearch> searches;
  for (Actor* solution : session.cast().solutions)
    searches.emplace_back(session.cast(), *solution, *result.seed);
  climb_all(searches, invocation, session, result);

  const os::DeferredInterrupt deferred;  // Ctrl-C ends the climb, and what it found is still reported
  for (WorstSearch& search : searches) {
    SolutionResult& solution = result.solutions.emplace_back(search.conclude());
    if (solution.failure) {
      session.save(*solution.failure);
      solution.worst->input = solution.failure->folder / SavedFailure::kInput;
      if (!result.first_failed) result.first_failed = result.solutions.size() - 1;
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
          "Steers the generator, on the problem's max profile if it has one, toward the highest cost, and\n"
          "reports time and memory against the limits. Answers are not judged. Without --duration, each\n"
          "solution gets 10 s and at least 30 inputs.\n\n"
          "  stress worst draw --solution visited_scan --duration 1m",
      .takes = every_setting,
      .run = worst};
}

}  // namespace stress
