#include "cli/run.hpp"

#include "cli/session.hpp"
#include "report/junit.hpp"
#include "report/text.hpp"
#include "search/gaps.hpp"
#include "store/stored_cases.hpp"

namespace stress {
namespace {

void warn_of_own_reference(const Problem& problem, Warnings& warnings) {
  for (const Source& solution : problem.solutions) {
    std::error_code ignored;
    if (fs::equivalent(solution.path, problem.settings.brute.value_or(""), ignored)) {
      warnings.add(solution.path.string() + " is its own reference, so its answers prove nothing");
    }
  }
}

int run(const Invocation& invocation, Warnings& warnings) {
  return search_for_counterexample(load_problem(invocation.problem(), invocation.flags, Solutions::chosen),
                                   invocation, warnings);
}

}  // namespace

int search_for_counterexample(const Problem& problem, const Invocation& invocation, Warnings& warnings,
                              const std::function<void(const Cast&)>& on_built) {
  const Settings& settings = problem.settings;
  const std::vector<Path> stored = settings.seed ? std::vector<Path>() : stored_case_files(problem, warnings);
  check_for_gaps(problem, stored, warnings);
  if (settings.exhaustive && settings.generators.empty())
    throw UsageError("--exhaustive needs a generator; pass --gen FILE");
  warn_of_own_reference(problem, warnings);
  Session session(problem, invocation.flags, invocation.json, warnings);
  session.warn_early();
  if (on_built) on_built(session.cast());
  Search search(session.cast(), session);
  Result result = search.conduct([&] {
    search.judge_stored(stored);
    const std::size_t replayed =
        !settings.seed && settings.replay ? search.replay(session.store().list(problem.name)) : 0;
    if (stored.size() + replayed > 0 && search.has_found_nothing())
      session.show(text::known_cases_passed(stored.size(), replayed));
    if (settings.generators.empty()) return;
    if (settings.exhaustive) return search.judge_exhaustively();
    search.judge_generated();
  });
  result.warnings = warnings.all();
  if (const auto file = invocation.option("junit"))
    os::replace_file(*file, junit::result(problem.name, result));
  return session.finish(std::move(result));
}

Command run_command() {
  return {.name = "run",
          .operands = "[PROBLEM]",
          .summary = "search for a counterexample, shrink it and save it",
          .details =
              "Judges the stored cases, replays the saved failures, then generates cases until one fails. "
              "Without PROBLEM it takes sol.*, brute.* and gen.* from the current folder, or the files that "
              "the flags name.\n\n"
              "  stress run draw --solution priority_queue\n"
              "  stress run --solution a.cpp --brute slow.py --gen gen.py --duration 1m",
          .options = {kJunitOption},
          .heeds = every_setting,
          .run = run};
}

}  // namespace stress
