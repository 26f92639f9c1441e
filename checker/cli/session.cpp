#include "cli/session.hpp"

#include "cli/output.hpp"
#include "judge/diagnosis.hpp"
#include "os/environment.hpp"
#include "os/interrupt.hpp"
#include "report/json.hpp"
#include "report/text.hpp"
#include "search/minimize.hpp"

namespace stress {
namespace {

// Debian has an unrelated `stress`, so the bare name serves only if it leads here.
std::string own_command() {
  const Path self = os::own_executable();
  const auto on_path = os::find_on_path("stress");
  std::error_code ignored;
  if (on_path && fs::equivalent(*on_path, self, ignored)) return "stress";
  const Path path = os::shortest(self);
  return path.has_parent_path() ? path : "." / path;
}

}  // namespace

Session::Session(const Problem& problem, Layer flags, bool json, Warnings& warnings)
    : problem_(problem),
      flags_(std::move(flags)),
      json_(json),
      warnings_(warnings),
      store_(problem.root, warnings) {
  status_.show("building");
  cast_.emplace(problem, warnings);
  status_.clear();
}

void Session::on_failure(Failure& failure, Judge& judge) {
  const bool is_counterexample = failure.blame == Blame::solution;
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
  if (!is_counterexample || (is_known && !problem_.settings.sanitize)) return;
  status_.show("looking for the cause");
  catch_faults([&] { failure.diagnosis = diagnose(failure, judge); });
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

Layer Session::flags_for(const std::string& solution) const {
  Layer layer = flags_;
  std::erase_if(layer.entries, [&](const Layer::Entry& entry) {
    return (find_setting(entry.name)->traits & Setting::per_run) != 0 ||
           (entry.name == "solution" && !solution.empty());
  });
  for (const Source& source : problem_.solutions) {
    if (source.name != solution) continue;
    const auto same = [&](const Source& variant) {
      return variant.name == source.name && variant.path == source.path;
    };
    const auto namesake = [&](const Source& variant) { return variant.name == source.name; };
    const auto& variants = problem_.variants;
    const bool by_name = std::any_of(variants.begin(), variants.end(), same) &&
                         std::count_if(variants.begin(), variants.end(), namesake) == 1;
    layer.entries.insert(layer.entries.begin(), {"solution", {by_name ? source.name : source.path.string()}});
  }
  return layer;
}

std::string Session::repro_command(const std::string& solution, const Words& case_flags) const {
  Words command{own_command(), "repro"};
  if (!problem_.name.empty()) command.push_back(problem_.name);
  for (const Layer::Entry& entry : flags_for(solution).entries) {
    for (const std::string& value : entry.values) {
      if (find_setting(entry.name)->value.empty()) {
        command.push_back("--" + entry.name);
      } else {
        append(command, value.starts_with('-') ? Words{"--" + entry.name + "=" + value}
                                               : Words{"--" + entry.name, value});
      }
    }
  }
  append(command, case_flags);
  return shell_join(command);
}

void Session::save(Failure& failure) {
  const Case& on = failure.on;
  if (on.seed) failure.repro = repro_command(failure.solution, {"--seed", on.seed->text()});
  if (!on.input) return;
  failure.folder = store_.save(failure, problem_.name, flags_for(failure.solution));
  if (failure.blame == Blame::generator) return;  // to see whether it is mended, it must run again
  failure.repro = repro_command(failure.solution,
                                {"--input", on.answer ? on.file : failure.folder / SavedFailure::kInput});
}

}  // namespace stress
