#include <thread>

#include "cli/output.hpp"
#include "cli/run.hpp"
#include "compile/includes.hpp"
#include "os/file_watch.hpp"
#include "os/interrupt.hpp"
#include "search/failure/faults.hpp"
#include "store/stored_cases.hpp"

namespace stress {
namespace {

constexpr auto kPollInterval = std::chrono::milliseconds(50);

// Where a program may appear, or a broken configuration be mended, before any problem can be loaded.
void watch_folders(os::FileWatch& files, const std::string& problem) {
  Words extensions{".toml", ".h", ".hpp"};
  for (Languages languages; const Language& language : languages.rows())
    append(extensions, language.extensions);
  files.add_folder(".", extensions);
  files.add_file(user_settings_file());
  const auto workspace = Workspace::find();
  if (!workspace) return;
  for (const Path folder : {"", "solutions", "brute", "generators"})
    files.add_folder(workspace->root() / folder, extensions);
  files.add_folder(workspace->root() / "problems" / problem, extensions);
}

void watch_problem(os::FileWatch& files, const Problem& problem) {
  const Settings& settings = problem.settings;
  files.add_file(problem.folder / "problem.toml");
  for (const char* name : kStatementNames) files.add_file(problem.folder / name);
  files.add_file(settings.statement.value_or(problem.statement_file));
  for (const Path& cases : {problem.folder / "cases", settings.samples})
    files.add_folder(cases, {".in", ".out", ".ans", ".IN", ".OUT", ".ANS"});
  std::vector<Path> programs = settings.generators;
  programs.insert(programs.end(), settings.graders.begin(), settings.graders.end());
  for (const Source& solution : problem.solutions) programs.push_back(solution.path);
  for (const auto& program : {settings.brute, settings.validator, settings.checker, settings.interactor})
    programs.push_back(program.value_or(""));
  for (const Path& program : programs) {
    files.add_file(program);
    for (const Path& header : quoted_headers(program)) files.add_file(header);
  }
  Warnings repeated_later;
  for (const StoredCase& stored : stored_cases_of(problem, repeated_later)) {
    for (Path file : {stored.input.path, stored.answer.value_or(stored.input).path}) {
      while (file.has_relative_path() && !fs::exists(file)) file = file.parent_path();  // to its bundle
      files.add_file(file);
    }
  }
}

void run_round(const Invocation& invocation, os::FileWatch& files) {
  Warnings warnings;
  Result stopped = catch_faults([&] {
    const Problem problem = load_problem(invocation.problem(), invocation.flags, Solutions::chosen);
    watch_problem(files, problem);
    const auto watch_inputs = [&](const Programs& programs) {
      for (const ProgramInRole& each : programs.all()) {
        for (const Path& input : each.program.inputs) files.add_file(input);
      }
    };
    search_for_counterexample(problem, invocation, warnings,
                              {.on_built = watch_inputs, .searches_on = !invocation.flags.sets_budget()});
  });
  stopped.warnings = warnings.all();
  if (stopped.fault) print_stop(stopped, invocation.json, invocation.events);
}

int watch(const Invocation& invocation, Warnings& /*warnings*/) {
  // No save can mend a mistyped name or flag.
  Settings named;
  invocation.flags.apply_to(named);
  const auto workspace = Workspace::find();
  if (!invocation.operands.empty() && !(workspace && has(workspace->problem_names(), invocation.problem()))) {
    load_problem(invocation.problem(), invocation.flags, Solutions::none);
  }
  os::FileWatch files;
  files.add_file(named.statement.value_or(""));
  watch_folders(files, invocation.problem());
  const Style style = Style::of(os::kStderr);
  for (;;) {
    {
      const std::jthread lookout([&](const std::stop_token& stop) {
        while (!stop.stop_requested() && !files.poll()) std::this_thread::sleep_for(kPollInterval);
        os::set_work_outdated(true);
      });
      run_round(invocation, files);
      if (!os::interrupted()) os::print(os::kStderr, style.faint("waiting for a save; Ctrl-C quits") + "\n");
      while (!os::interrupted()) std::this_thread::sleep_for(kPollInterval / 5);
    }
    os::set_work_outdated(false);
    if (os::interrupted()) return exit_status(Verdict::interrupted);
    do {  // a save can take several steps
      std::this_thread::sleep_for(kPollInterval);
    } while (files.poll() && !os::interrupted());
    os::print(os::kStderr, "\n" + style.strong("── saved; running again ──") + "\n");
  }
}

}  // namespace

Command watch_command() {
  return {.name = "watch",
          .operands = "[PROBLEM] [FILE...]",
          .summary = "run again on every save",
          .details =
              "Does what `stress run` does on every save, and after a pass searches on until a failure or "
              "the next save. Ctrl-C quits.",
          .options = {kEventsOption},
          .heeds = every_setting,
          .run = watch};
}

}  // namespace stress
