#include "cli/session.hpp"
#include "report/text.hpp"
#include "store/samples.hpp"
#include "store/stored_cases.hpp"

namespace stress {
namespace {

int shrink(const Invocation& invocation, Warnings& warnings) {
  const auto input = invocation.option("input");
  if (!input) throw UsageError("`stress shrink` needs the failing input; pass --input FILE");
  const Problem problem = load_problem(invocation.problem(), invocation.flags, Solutions::chosen);
  if (problem.statement) {
    check_reading(*problem.statement, problem);
  } else if (!problem.settings.guess && problem.settings.requirements.empty() &&
             problem.settings.validator.value_or("").empty()) {
    throw UsageError(
        "only a validator or a statement can tell that an edited input is still valid; pass --validator "
        "FILE, --statement FILE or --input-format TEXT");
  }
  const Case subject = read_stored_case(*input);
  Session session(problem, invocation.flags, invocation.json, warnings,
                  {{.generators = false, .can_do_without = true}, {.shrinks_into_doubt = true}});
  Result result = session.search().conduct([&] {
    session.search().judge_once(subject, [&](const Judgement& judgement) {
      if (judgement.verdict() == Verdict::wrong_answer && !session.programs().judges_answers())
        warnings.add("the input was not shrunk, as nothing can answer a smaller one; pass --brute FILE");
      if (!judgement.passed() || !session.search().has_found_nothing()) return;
      warnings.add("this input does not fail, so there is nothing to shrink");
      session.show(text::passed_case(judgement, Style::of(os::kStdout)));
    });
  });
  return session.finish(std::move(result), Session::Summary::none);
}

}  // namespace

Command shrink_command() {
  return {.name = "shrink",
          .operands = "[PROBLEM] [FILE...]",
          .summary = "shrink a failing input that came from elsewhere",
          .details =
              "Edits the input, keeping only what the statement or the validator accepts and the solution "
              "still fails "
              "on.\n\n"
              "  stress shrink --input test57.txt --validator validator.py",
          .options = {{"input", "FILE", "the input to shrink"}},
          .heeds =
              [](const Setting& s) {
                return (s.traits & Setting::per_run) == 0 ? !s.is_among("gen gen-args multitest")
                                                          : s.is_among("shrink-budget engine");
              },
          .run = shrink};
}

}  // namespace stress
