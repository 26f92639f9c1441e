#include "judge/diagnosis.hpp"
#include "judge/compare.hpp"
#include "os/temp_folder.hpp"

namespace stress {
namespace {

constexpr int kReruns = 3;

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

// Such as "sol.cpp:4: signed integer overflow: ...". Empty if `errors` holds no report.
std::string summarize_sanitizer(std::string_view errors, const Path& source) {
  for (const std::string_view line : lines_of(errors)) {
    const std::string finding = finding_in(line);
    if (finding.empty()) continue;
    return place_in(errors.substr(static_cast<std::size_t>(line.data() - errors.data())), source) + ": " +
           finding;
  }
  return "";
}

std::string look_for_undefined_behaviour(const Failure& failure, const Actor& solution, const Cast& cast) {
  if (solution.program.sanitized) return summarize_sanitizer(failure.errors, failure.program);
  if (cast.interactor != nullptr) return "";  // it cannot run alone
  if (!solution.program.is_c_or_cpp()) return "";
  Program checked;
  try {
    checked = cast.settings().languages.build({.source = failure.program, .sanitize = true});
  } catch (const CompileError&) {
    cast.warnings().add(failure.program.string() +
                        " does not build with sanitizers, so it was not checked for undefined behaviour");
    return "";
  }
  const os::TempFolder folder(cast.scratch());
  os::MemoryFile input;
  os::MemoryFile output;
  input.assign(failure.on.input.value());
  const Wiring wiring{
      .input = &input, .output = &output, .folder = folder.path(), .reads = cast.settings().files.reads};
  Limits limits = solution.limits;
  limits.time = std::max<Duration>(limits.time, std::chrono::seconds(1));
  const Run run = SpawnEngine(checked, wiring).run({}, limits);
  return run.succeeded() ? "" : summarize_sanitizer(run.errors, failure.program);
}

std::string suggest_comparison(const Failure& failure, const Cast& cast) {
  if (failure.verdict != Verdict::wrong_answer || !failure.expected || !failure.actual ||
      cast.checker != nullptr)
    return "";
  const auto matches = [&](const Comparison& rules) {
    return !compare(*failure.expected, *failure.actual, rules);
  };
  const Comparison& rules = cast.settings().comparison;
  if (matches({rules.mode, rules.tolerance, true}))
    return "only the letter case differs; if the judge allows that, pass --ignore-case";
  if (!rules.tolerance && matches({rules.mode, 1e-4, rules.ignore_case}))
    return "the numbers differ only slightly; if the judge allows an error, pass it as --tolerance";
  return "";
}

bool varies(const Failure& failure, Actor& solution, Judge& judge) {
  if (failure.verdict != Verdict::wrong_answer && failure.verdict != Verdict::runtime_error) return false;
  const std::array solutions{&solution};
  for (int rerun = 0; rerun < kReruns; ++rerun) {
    const Outcome outcome = judge.judge(failure.on, solutions, Trust::fresh);
    if (outcome.verdict != failure.verdict || (failure.actual && judge.actual() != *failure.actual))
      return true;
  }
  return false;
}

}  // namespace

std::string diagnose(const Failure& failure, Judge& judge) {
  Actor& solution = judge.cast().solution_named(failure.solution);
  Words findings{suggest_comparison(failure, judge.cast()),
                 look_for_undefined_behaviour(failure, solution, judge.cast())};
  if (failure.flaky || varies(failure, solution, judge)) {
    findings.emplace_back(
        "the result changes from run to run: look for uninitialized memory, or a seed from the clock");
  }
  std::erase(findings, "");
  return join(findings, "\n");
}

}  // namespace stress
