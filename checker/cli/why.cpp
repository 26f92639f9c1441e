#include "why/why.hpp"

#include "cli/last_failure.hpp"
#include "cli/session.hpp"
#include "os/interrupt.hpp"
#include "report/text.hpp"
#include "report/why_text.hpp"
#include "util/hash.hpp"

namespace stress {
namespace {

constexpr Duration kUsualTimeForWhy = std::chrono::seconds(20);
constexpr int kTriesOfAPass = 10;  // a variable that was never set may well hold a harmless value

// The failure, and the solution's other files.
std::string occasion_of(const why::Inquiry& inquiry) {
  const Failure& failure = inquiry.failure;
  Digest digest =
      Digest().add("input", failure.on.input.value_or("")).add("answer", failure.expected.value_or(""));
  const Program& program = inquiry.solution.program;
  for (const Path& file : program.inputs) {
    if (fs::weakly_canonical(file) != fs::weakly_canonical(program.source))
      digest.add("beside", os::try_read_file(file).value_or(""));
  }
  return digest.hex();
}

// With --apply, the fix that was offered last for this failure is not sought again.
Explanation explain_and_keep(const why::Inquiry& inquiry, bool applies) {
  const FixStore store(inquiry.problem.root);
  const Path& file = inquiry.solution.program.source;
  const std::string occasion = occasion_of(inquiry);
  Explanation found{file};
  if (const auto offered = applies ? store.offered_for(file, occasion) : std::nullopt) {
    found.fixes = {*offered};
    found.lines = {{offered->hunks[0].line, "a tested fix changes it: " + offered->edit, true}};
  } else {
    found = why::explain(inquiry);
    found.fixes.empty() ? store.withdraw(file) : store.offer(found.fixes[0], occasion);
  }
  if (found.nearest_pass) found.nearest_pass->file = store.keep_nearest_pass(found.nearest_pass->input);
  if (applies && !found.fixes.empty() && !os::interrupted()) found.original = store.apply(found.fixes[0]);
  return found;
}

int explain_failure(const Invocation& invocation, Warnings& warnings) {
  const auto start = Clock::now();
  const NamedCase named = named_case(invocation, warnings, true);
  const Problem& problem = named.problem;
  if (problem.solutions.size() > 1) throw UsageError("`why` explains one solution; name it with --solution");
  Session session(problem, named.flags, invocation.json, warnings,
                  {.needs = {.can_do_without = true},
                   .handling = {.shrinks = false, .diagnoses = false},
                   .shows = [](const Failure& failure) { return !failure.is_counterexample(); },
                   .events = invocation.events});
  Result result = session.search().conduct([&] {
    session.search().judge_once(
        named.subject,
        [&](const Judgement& judgement) {
          if (judgement.passed()) session.show(text::passed_case(judgement, Style::of(os::kStdout)));
        },
        named.compares, kTriesOfAPass);
  });
  if (const Failure* failure = result.headline(); failure != nullptr && failure->is_counterexample()) {
    const Duration building = since(start);
    const std::string source = os::try_read_file(failure->program).value_or("");
    result.why = explain_and_keep(
        {problem, session.programs(), session.programs().solution_named(failure->solution), *failure,
         session.listener(), Clock::now(), problem.settings.duration.value_or(kUsualTimeForWhy)},
        invocation.option("apply").has_value());
    for (Fix& fix : result.why->fixes) fix.found_after += building;
    session.show(text::explanation(*failure, *result.why,
                                   replace_all(replace_all(source, "\r\n", "\n"), "\r", "\n"),
                                   Style::of(os::kStdout)));
  }
  return session.finish(std::move(result), Session::Summary::none);
}

}  // namespace

Command why_command() {
  return {
      .name = "why",
      .operands = "[PROBLEM] [FILE...]",
      .summary = "find the line to blame for a failure, and a tested fix",
      .details =
          "Takes the last failure, as `stress repro` does. Says when the solution fails and where, and tries "
          "small edits of it for --duration, by default 20s. Ctrl-C prints what it has.\n\n"
          "  stress why\n  stress why --input hack.txt --duration 1m\n  stress why --apply",
      .options = {{"input", "FILE", "the case in this file"},
                  {"apply", "", "make the fix, and keep the original under .stress/originals"},
                  kEventsOption},
      .heeds =
          [](const Setting& s) {
            return (s.traits & Setting::per_run) == 0 || s.is_among("duration iters jobs");
          },
      .run = explain_failure};
}

}  // namespace stress
