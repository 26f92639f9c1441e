#include "cli/last_failure.hpp"
#include "cli/output.hpp"
#include "cli/session.hpp"
#include "judge/diagnose/debugger.hpp"
#include "os/hand_over.hpp"
#include "report/text.hpp"
#include "report/visible.hpp"
#include "store/stored_cases.hpp"

namespace stress {
namespace {

// A seed means something else once the generator has changed.
void offer_saved_input(const Session& session, const Problem& problem, std::string_view input,
                       Warnings& warnings) {
  for (const SavedFailure& saved : session.store().list(problem.name)) {
    if (saved.seed != problem.settings.seed) continue;
    const Case old = saved.load();
    if (old.original_input.value_or(*old.input) == input) continue;
    warnings.add(fmt::format(
        "the generator now prints a different input for seed {} than when it failed; for the saved input: {}",
        saved.seed->text(),
        session.reproduction().command({}, {"--input", saved.folder / SavedFailure::kInput})));
    return;
  }
}

void save_as(const std::string& name, const Problem& problem, const Result& result, const Case& judged,
             bool json) {
  if (result.fault || result.interrupted) return;
  const Path path = store_case(problem, name, *judged.input, judged.answer);
  os::print(json ? os::kStderr : os::kStdout, fmt::format("stored as {}\n", visible(path.string())));
}

// The program that failed is opened, if it is a solution or the reference.
std::optional<os::Command> debugger_for_case(const Judgement& judgement, const Programs& programs) {
  if (!judgement.subject.input) return std::nullopt;
  ProgramInRole* const culprit = judgement.passed() ? nullptr : judgement.finding->culprit;
  const bool is_answer = culprit != nullptr && (culprit == programs.brute || culprit->role == Role::solution);
  const bool crashes =
      is_answer && (judgement.verdict() == Verdict::runtime_error ||
                    (culprit == programs.brute && !judgement.actual && !judgement.finding->timed_out));
  return debugger_command(is_answer ? *culprit : *programs.solutions.front(), programs,
                          *judgement.subject.input, crashes);
}

// Returns the exit status, and leaves the command for --debug in `debugger`.
int judge_again(const Invocation& invocation, Warnings& warnings, std::optional<os::Command>& debugger) {
  const auto input = invocation.option("input");
  const auto seed = invocation.option("seed");
  const bool debugs = invocation.option("debug").has_value();
  if (debugs && (invocation.json || input == "-"))
    throw UsageError("the debugger needs the terminal, so --debug takes neither --json nor --input -");
  const NamedCase named = named_case(invocation, warnings);
  const Problem& problem = named.problem;
  if (debugs) require_debugger(problem.solutions.front().path, problem.settings);

  Session session(
      problem, named.flags, invocation.json, warnings,
      {{.generators = seed.has_value(), .derived_inputs = seed.has_value(), .warm_engines = false},
       {.shrinks = false}});
  const auto name = invocation.option("save-as");
  Case to_store;
  std::optional<Judgement> to_debug;
  Result result = session.search().conduct([&] {
    session.search().judge_once(named.subject, [&](const Judgement& judgement) {
      if (seed && judgement.subject.input)
        offer_saved_input(session, problem, *judgement.subject.input, warnings);
      if (name) to_store = {.input = judgement.subject.input, .answer = judgement.expected};
      if (debugs && !to_debug) to_debug = judgement;
      if (!judgement.passed() || !session.search().has_found_nothing()) return;
      if (!judgement.expected && !session.programs().judges_answers())
        warnings.add("there is no reference, so the answer was not judged; pass --brute FILE");
      session.show(text::passed_case(judgement, Style::of(os::kStdout)));
    });
  });
  if (name) save_as(*name, problem, result, to_store, invocation.json);
  if (to_debug && !result.interrupted) debugger = debugger_for_case(*to_debug, session.programs());
  return session.finish(std::move(result), Session::Summary::none);
}

int repro(const Invocation& invocation, Warnings& warnings) {
  std::optional<os::Command> debugger;
  const int status = judge_again(invocation, warnings, debugger);
  if (!debugger) return status;
  os::print(os::kStdout, "\n");
  os::hand_over(*debugger);
}

}  // namespace

Command repro_command() {
  return {.name = "repro",
          .operands = "[PROBLEM] [FILE...]",
          .summary = "judge one case again, by default the last failure",
          .details =
              "Runs every program as an ordinary process and shows the input and the outputs.\n\n"
              "  stress repro\n  stress repro draw --solution priority_queue --seed 413 --save-as two_plays",
          .options = {{"seed", "S", "the case that the generator prints for this seed"},
                      {"input", "FILE", "the case in this file"},
                      {"debug", "", "then open it in gdb, pdb or jdb, with the input attached"},
                      {"save-as", "NAME",
                       "keep the case, with the reference's answer, as cases/NAME.in and NAME.out"}},
          .heeds = [](const Setting& s) { return (s.traits & Setting::per_run) == 0; },
          .run = repro};
}

}  // namespace stress
