#include "judge/diagnosis.hpp"

#include "judge/hints.hpp"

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

std::string look_for_undefined_behaviour(const Failure& failure, ProgramInRole& solution, Judge& judge) {
  const Programs& programs = judge.programs();
  if (solution.program.sanitized) return summarize_sanitizer(failure.errors, failure.program);
  if (programs.interactor != nullptr || !solution.program.is_c_or_cpp()) return "";
  ProgramInRole* const checked = programs.build_again(solution, {.sanitize = true});
  if (checked != nullptr)
    return sanitizer_finding(judge.judge(failure.on, std::array{checked}, sanitized_terms(solution)));
  warn_of_missing_sanitizers(solution, programs.warnings());
  return "";
}

bool varies(const Failure& failure, ProgramInRole& solution, Judge& judge) {
  if (failure.verdict != Verdict::wrong_answer && failure.verdict != Verdict::runtime_error) return false;
  for (int rerun = 0; rerun < kReruns; ++rerun) {
    const Judgement again = judge.judge(failure.on, std::array{&solution},
                                        {.trust = Trust::fresh, .compares = !failure.ran_alone});
    if (again.verdict() != failure.verdict || again.actual != failure.actual) return true;
  }
  return false;
}

}  // namespace

Terms sanitized_terms(const ProgramInRole& solution) {
  return {.trust = Trust::fresh,
          .compares = false,
          .solution_time = std::max<Duration>(solution.limits.time, std::chrono::seconds(1))};
}

std::string sanitizer_finding(const Judgement& checked) {
  if (checked.passed() || checked.solution() == nullptr) return "";
  return summarize_sanitizer(checked.finding->errors, checked.solution()->program.source);
}

void warn_of_missing_sanitizers(const ProgramInRole& solution, Warnings& warnings) {
  warnings.add(solution.file() +
               " does not build with sanitizers, so it was not checked for undefined behaviour");
}

std::string explain_mismatch(const Failure& failure, const Programs& programs) {
  const bool was_compared = failure.verdict == Verdict::wrong_answer || failure.blame == Blame::brute;
  if (!was_compared || !failure.expected || !failure.actual || programs.checker != nullptr) return "";
  return suggest_comparison(*failure.expected, *failure.actual,
                            programs.settings().comparison_for(failure.on.file));
}

std::string diagnose(const Failure& failure, Judge& judge) {
  ProgramInRole& solution = judge.programs().solution_named(failure.solution);
  Words findings{look_for_undefined_behaviour(failure, solution, judge)};
  if (failure.flaky || varies(failure, solution, judge)) {
    findings.emplace_back(
        "the result changes from run to run: look for uninitialized memory, or a seed from the clock");
  }
  std::erase(findings, "");
  return join(findings, "\n");
}

}  // namespace stress
