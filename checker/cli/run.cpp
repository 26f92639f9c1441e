#include "cli/run.hpp"

#include "cli/session.hpp"
#include "report/junit.hpp"
#include "report/samples_text.hpp"
#include "report/text.hpp"
#include "search/failure/sample_verdicts.hpp"
#include "search/gaps.hpp"
#include "search/review/review.hpp"
#include "search/sources/listed_cases.hpp"
#include "search/sources/new_cases.hpp"
#include "search/sources/seeds.hpp"
#include "store/samples.hpp"
#include "store/stored_cases.hpp"

namespace stress {
namespace {

int run(const Invocation& invocation, Warnings& warnings) {
  const Problem problem = load_problem(invocation.problem(), invocation.flags, Solutions::chosen);
  return search_for_counterexample(problem, invocation, warnings);
}

int search_on(Session& session, Result passed) {
  const Settings& settings = session.programs().settings();
  Search& search = session.search();
  search.result() = std::move(passed);
  return session.finish(search.conduct([&] {
    Review review(search, {}, {.lines = true});
    judge_generated(search, settings.seed.value_or(random_seed()), {}, review.tracing());
  }));
}

}  // namespace

int search_for_counterexample(const Problem& problem, const Invocation& invocation, Warnings& warnings,
                              const Watching& watching) {
  const Settings& settings = problem.settings;
  const Budget budget = budget_of(settings);
  const std::vector<StoredCase> stored =
      settings.seed ? std::vector<StoredCase>() : stored_cases_of(problem, warnings);
  const auto vet = [&] {
    check_for_gaps(problem, stored, warnings);
    if (settings.exhaustive) require_new_cases(problem);
    warn_of_own_reference(problem, warnings);
  };
  Session session(problem, invocation.flags, invocation.json, warnings,
                  {.needs = {.can_do_without = !stored.empty() && !settings.exhaustive},
                   .warns_early = true,
                   .events = invocation.events,
                   .offers_why = true,
                   .vet = vet});
  if (watching.on_built) watching.on_built(session.programs());
  if (problem.name.empty()) session.show(text::files_taken(problem, stored, Style::of(os::kStdout)));
  Search& search = session.search();
  Result result = search.conduct([&] {
    ListedCases samples =
        stored_cases(settings.seed ? std::vector<Case>() : samples_of(problem), stored, session.programs());
    const std::size_t given = search.judge(samples).judged.cases();
    if (!settings.seed) judge_each_sample(search, samples_of(problem), stored);
    for (const SolutionResult& solution : search.result().solutions) {
      if (!solution.samples.empty()) session.show(text::sample_verdicts(solution, Style::of(os::kStdout)));
    }
    const bool replays = !settings.seed && settings.replay && !search.is_over();
    ListedCases failures = replayed_cases(
        replays ? session.store().list(problem.name) : std::vector<SavedFailure>(), session.programs());
    const std::size_t replayed = search.judge(failures).judged.cases();
    if (given + replayed > 0 && search.has_found_nothing())
      session.show(text::known_cases_passed(given, replayed));
    if (search.has_found_nothing() && has_only_samples(problem, stored)) require_new_cases(problem);
    search.end_within(budget.time);
    Review review(search, budget, {.undefined_behaviour = true, .lines = true, .variables = true});
    const Seed first = settings.seed.value_or(random_seed());
    if (settings.exhaustive) {
      judge_exhaustively(search, first, budget);
    } else if (!session.programs().generators.empty()) {
      judge_generated(search, first, budget, review.tracing());
    }
    review.conclude();
  });
  result.warnings = warnings.all();
  if (const auto file = invocation.option("junit"))
    os::replace_file(*file, junit::result(problem.name, result));
  const bool has_more_cases = !settings.exhaustive && !session.programs().generators.empty();
  if (!watching.searches_on || !has_more_cases || result.verdict() != Verdict::pass)
    return session.finish(std::move(result));
  session.finish(result);
  return search_on(session, std::move(result));
}

Command run_command() {
  return {.name = "run",
          .operands = "[PROBLEM] [FILE...]",
          .summary = "search for a counterexample, shrink it and save it",
          .details =
              "Judges the stored cases, replays the saved failures, then generates cases until one fails. "
              "Without PROBLEM it takes sol.*, brute.* and gen.* or statement.txt from the current folder, "
              "or the files that "
              "are named: the solution, then the reference, then the generator.\n\n"
              "  stress run C.cpp slow.py gen.py\n"
              "  stress run draw --solution priority_queue\n"
              "  stress run --solution a.cpp --brute slow.py --gen gen.py --duration 1m",
          .options = {kJunitOption, kEventsOption},
          .heeds = every_setting,
          .run = run};
}

}  // namespace stress
