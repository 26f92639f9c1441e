#include "cli/output.hpp"

#include "report/event_stream.hpp"
#include "report/json.hpp"
#include "report/text.hpp"
#include "report/workspace_text.hpp"

namespace stress {

void print_stop(const Result& stopped, bool json, bool events) {
  const Warnings none_new;  // the result has them
  if (events) return EventStream(none_new).on_result(stopped);
  if (json) {
    os::print(os::kStdout, json::result(stopped));
    return;
  }
  print_warnings(stopped.warnings);
  os::print(os::kStderr,
            stopped.fault ? text::failure(*stopped.fault, {}, Style::of(os::kStderr)) : "interrupted\n");
}

void print_created(const NewProblem& problem, const Path& root, bool json) {
  Words files;
  for (const auto& [file, text] : problem.texts) files.push_back(os::shortest(root / file));
  os::print(os::kStdout, (json ? json::created : text::created)(problem.name, files));
}

void print_warnings(const Words& warnings) {
  os::print(os::kStderr, text::warnings(warnings, Style::of(os::kStderr)));
}

}  // namespace stress
