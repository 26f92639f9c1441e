#include "search/failure/failure_handler.hpp"

#include "judge/compare/compare.hpp"
#include "judge/diagnose/diagnosis.hpp"
#include "judge/diagnose/set_up.hpp"
#include "judge/doubts.hpp"
#include "search/failure/faults.hpp"
#include "store/pairing.hpp"

namespace stress {
namespace {

void illustrate(Failure& failure, const Programs& programs) {
  if (programs.input_format && failure.on.input)
    failure.figures = format::figures_in(*programs.input_format, *failure.on.input);
  const bool has_finished = failure.verdict == Verdict::wrong_answer || failure.verdict == Verdict::error;
  if (!has_finished || !failure.expected || !failure.actual) return;
  const auto difference =
      compare(*failure.expected, *failure.actual, programs.settings().comparison_for(failure.on.file));
  const auto mark = [](std::string_view part, std::string_view text) {
    return Failure::Mark{static_cast<std::size_t>(part.data() - text.data()), part.size(),
                         position_of(part, text).line};
  };
  if (difference)
    failure.marks = {mark(difference->expected, *failure.expected),
                     mark(difference->actual, *failure.actual)};
}

}  // namespace

FailureHandler::FailureHandler(const Problem& problem, Layer flags, Handling handling, Listener& listener,
                               Warnings& warnings)
    : problem_(problem),
      reproduction_(problem, std::move(flags)),
      handling_(std::move(handling)),
      listener_(listener),
      warnings_(warnings),
      store_(problem.root, warnings) {}

void FailureHandler::handle(Failure& failure, Judge& judge) {
  if (!handling_.keeps || (handling_.is_expected && handling_.is_expected(failure))) return;
  const auto is_sanitizers = [&] { return has_doubt(failure.doubts, Doubt::Kind::undefined_behaviour); };
  if (!is_sanitizers()) attempt("rule out the set-up", [&] { examine_set_up(failure, judge.programs()); });
  const bool is_a_bug = failure.is_counterexample() && failure.diagnosis.empty();
  // A saved failure has been through all this before, and after an edit its verdict should come at once.
  const bool is_known = failure.on.origin == Origin::replayed;
  std::string attack;
  if (is_a_bug)
    attempt("tell whether an attack was the cause", [&] { attack = name_attack(failure, judge); });
  if (is_a_bug && !is_known && !failure.flaky && handling_.shrinks && problem_.settings.shrink) {
    attempt("finish shrinking", [&] {
      minimize(failure, judge, handling_.shrinks_into_doubt,
               [&](const ShrinkProgress& progress) { listener_.on_shrinking(progress); });
    });
  }
  attempt("point out the difference", [&] { illustrate(failure, judge.programs()); });
  // A counterexample that cannot be saved is still worth seeing.
  Result unsaved = catch_faults([&] { save(failure); });
  listener_.on_failure(failure);
  if (unsaved.fault) {
    unsaved.fault->errors = fmt::format("{} failed: {}\n{}", failure.program.string(), failure.message,
                                        abridge(failure.on.input.value_or(""), 4 * kKilobyte));
    throw Fault(*unsaved.fault);
  }
  Words findings{failure.diagnosis.empty() ? explain_mismatch(failure, judge.programs()) : failure.diagnosis,
                 attack};
  if (is_a_bug && handling_.diagnoses && !is_sanitizers() && (!is_known || problem_.settings.sanitize)) {
    listener_.on_phase("looking for the cause");
    attempt("look for the cause", [&] { findings.push_back(diagnose(failure, judge)); });
  }
  std::erase(findings, "");
  failure.diagnosis = join(findings, "\n");
  if (!findings.empty() && failure.diagnosis != failure.message) listener_.on_diagnosis(failure.diagnosis);
}

void FailureHandler::keep_disagreement(Failure failure) {
  if (!handling_.keeps) return;
  save(failure);
  warnings_.add(
      fmt::format("{} failed once but passed in every later fresh process, and may depend on "
                  "uninitialized memory or chance; to try that case again: {}",
                  failure.program.string(), failure.repro));
}

// The failure stands whatever becomes of a later step. An interrupt only cuts the step short.
void FailureHandler::attempt(std::string_view what, const std::function<void()>& step) {
  if (const Result stopped = catch_faults(step); stopped.fault)
    warnings_.add(fmt::format("stress could not {}: {}", what, stopped.fault->message));
}

void FailureHandler::save(Failure& failure) const {
  const Case& on = failure.on;
  if (on.seed) failure.repro = reproduction_.command(failure, {"--seed", on.seed->text()});
  if (!on.input) return;
  failure.folder = store_.save(failure, problem_.name, reproduction_.flags_for(failure),
                               reproduction_.left_out_for(failure));
  if (const Path printer = failure.folder / SavedFailure::kInputPrinter; fs::exists(printer))
    failure.input_printer = printer;
  // To see whether a generator is mended, it must run again.
  if (failure.blame == Blame::generator && on.seed) return;
  const bool has_own_file = on.answer && !on.sanitized && has_input_extension(on.file) && fs::exists(on.file);
  failure.repro = reproduction_.command(
      failure, {"--input", has_own_file ? on.file : failure.folder / SavedFailure::kInput});
}

}  // namespace stress
