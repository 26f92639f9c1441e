#include "cli/session.hpp"

#include "cli/output.hpp"
#include "judge/diagnosis.hpp"
#include "judge/set_up.hpp"
#include "os/interrupt.hpp"
#include "report/json.hpp"
#include "report/text.hpp"
#include "search/minimize.hpp"

namespace stress {

Session::Session(const Problem& problem, Layer flags, bool json, Warnings& warnings)
    : problem_(problem),
      reproduction_(problem, std::move(flags)),
      json_(json),
      warnings_(warnings),
      store_(problem.root, warnings) {
  status_.show("building");
  cast_.emplace(problem, warnings);
  status_.clear();
}

void Session::on_progress(const Progress& progress) {
  if (!json_ && progress.elapsed > std::chrono::seconds(3) && std::exchange(warns_early_, false)) {
    status_.clear();
    print_warnings(warnings_.all());
  }
  status_.show(progress);
}

void Session::on_failure(Failure& failure, Judge& judge) {
  catch_faults([&] { examine_set_up(failure, cast()); });
  const bool is_counterexample = failure.blame == Blame::solution && failure.diagnosis.empty();
  // A saved failure has been through all this before, and after an edit its verdict should come at once.
  const bool is_known = failure.on.origin == Origin::replayed;
  if (is_counterexample && !is_known && !failure.flaky && problem_.settings.shrink) {
    minimize(failure, judge, [&](const ShrinkProgress& progress) {
      status_.show(fmt::format("found a counterexample; shrinking it from {} to {} ({})",
                               format_size(progress.original_size), format_size(progress.size),
                               format_count(progress.attempts, "attempt")));
    });
  }
  // A counterexample that cannot be saved is still worth seeing.
  Result unsaved = catch_faults([&] { save(failure); });
  show(text::failure(failure, problem_.settings.comparison, Style::of(os::kStdout)));
  if (unsaved.fault) {
    if (json_) unsaved.fault->errors = text::failure(failure, problem_.settings.comparison, {});
    throw Fault(*unsaved.fault);
  }
  if (is_counterexample && (!is_known || problem_.settings.sanitize)) {
    status_.show("looking for the cause");
    catch_faults([&] { failure.diagnosis = diagnose(failure, judge); });
  }
  if (!failure.diagnosis.empty()) show(text::diagnosis(failure.diagnosis, Style::of(os::kStdout)));
}

void Session::on_disagreement(Failure& failure) {
  if (std::exchange(kept_disagreement_, true)) return;
  save(failure);
  warnings_.add(
      fmt::format("{} failed once but passed in every later fresh process, and may depend on "
                  "uninitialized memory or chance; to try that case again: {}",
                  failure.program.string(), failure.repro));
}

int Session::finish(Result result, Summary summary) {
  if (result.first_failed && result.fault)
    warnings_.add("the search stopped early: " + result.fault->message);
  result.warnings = warnings_.all();
  if (summary == Summary::counts || result.interrupted) show(text::summary(result, Style::of(os::kStdout)));
  if (json_) {
    os::print(os::kStdout, json::result(result));
  } else {
    print_warnings(result.warnings);
  }
  if (const auto chore = cast_->chore(); chore && !os::interrupted()) {
    status_.show("precompiling <bits/stdc++.h>, once, for faster builds; Ctrl-C skips it");
    catch_faults(chore);
  }
  return exit_status(result.verdict());
}

void Session::show(const std::string& text) {
  status_.clear();
  if (!json_) os::print(os::kStdout, (std::exchange(has_shown_, true) ? "\n" : "") + text);
}

void Session::save(Failure& failure) {
  const Case& on = failure.on;
  if (on.seed) failure.repro = reproduction_.command(failure.solution, {"--seed", on.seed->text()});
  if (!on.input) return;
  failure.folder = store_.save(failure, problem_.name, reproduction_.flags_for(failure.solution));
  if (failure.blame == Blame::generator) return;  // to see whether it is mended, it must run again
  failure.repro = reproduction_.command(
      failure.solution, {"--input", on.answer ? on.file : failure.folder / SavedFailure::kInput});
}

}  // namespace stress
