#include "judge/diagnose/sanitizers.hpp"

namespace stress {
namespace {

std::string_view after(std::string_view line, std::string_view marker) {
  const std::size_t at = line.find(marker);
  return at == std::string_view::npos ? "" : line.substr(at + marker.size());
}

std::string finding_in(std::string_view line) {
  if (const auto what = after(line, ": runtime error: "); !what.empty()) return std::string(what);
  if (const auto what = after(line, ": Assertion "); !what.empty()) {
    const char* remark =
        contains(what, "size()") && contains(line, "/bits/") ? " (an index is out of range)" : "";
    return fmt::format("assertion {}{}", what.substr(0, what.rfind('.')), remark);
  }
  if (const auto what = after(line, "after throwing an instance of "); !what.empty())
    return fmt::format("uncaught {}", what);
  auto what = after(line, "ERROR: AddressSanitizer: ");
  return std::string(what.substr(0, std::min(what.find(" on "), what.find(" ("))));
}

// "FILE:LINE", for the first mention of a line of the user's file.
std::string place_in(std::string_view report, const Path& source) {
  const std::string marker = source.filename().string() + ":";
  for (std::size_t at = 0; (at = report.find(marker, at)) != std::string_view::npos; at += marker.size()) {
    const std::string_view rest = report.substr(at + marker.size());
    const std::string_view line = rest.substr(0, rest.find_first_not_of("0123456789"));
    const bool whole_name = at == 0 || report[at - 1] == '/' || is_space(report[at - 1]);
    if (whole_name && !line.empty()) return fmt::format("{}:{}", source.string(), line);
  }
  return source.string();
}

// The sanitizers' own appetite is no fault of the program.
bool is_for_want_of_memory(std::string_view finding) {
  return std::ranges::any_of(
      std::array{"stack-overflow", "out of memory", "out-of-memory", "allocation", "bad_alloc"},
      [&](const char* sign) { return contains(finding, sign); });
}

}  // namespace

std::string summarize_sanitizer(std::string_view errors, const Path& source) {
  for (const std::string_view line : lines_of(errors)) {
    const std::string finding = finding_in(line);
    if (finding.empty()) continue;
    return place_in(errors.substr(static_cast<std::size_t>(line.data() - errors.data())), source) + ": " +
           finding;
  }
  return "";
}

bool may_sanitize(const ProgramInRole& solution, const Programs& programs) {
  return solution.program.is_c_or_cpp() && !solution.program.sanitized && solution.original == nullptr &&
         programs.interactor == nullptr;
}

Outcome run_sanitized(ProgramInRole& solution, Runners& runners) {
  ProgramInRole* const checked = runners.programs.sanitized_build(solution);
  if (checked == nullptr) return {};
  const std::string output(runners.actual.text());
  Run run = runners.run(*checked);
  const auto crashed = [&] {
    return !run.succeeded() && (run.ending == Ending::exited || run.ending == Ending::signalled);
  };
  if (crashed() && !run.fresh) run = runners.run(*checked, {}, Trust::fresh);
  runners.actual.assign(output);
  const std::string finding = crashed() ? summarize_sanitizer(run.errors, solution.program.source) : "";
  if (finding.empty() || is_for_want_of_memory(finding)) return {};
  return Finding{.verdict = Verdict::runtime_error,
                 .blame = Blame::solution,
                 .culprit = &solution,
                 .message = finding,
                 .evidence = Finding::Evidence::sanitizer};
}

}  // namespace stress
