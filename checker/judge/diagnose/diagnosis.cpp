#include "judge/diagnose/diagnosis.hpp"

#include "judge/diagnose/hints.hpp"
#include "judge/diagnose/sanitizers.hpp"

namespace stress {
namespace {

constexpr int kReruns = 3;

std::string look_for_undefined_behaviour(const Failure& failure, ProgramInRole& solution, Judge& judge) {
  const Programs& programs = judge.programs();
  if (solution.program.sanitized) return summarize_sanitizer(failure.errors, failure.program);
  ProgramInRole* const checked =
      may_sanitize(solution, programs) ? programs.sanitized_build(solution) : nullptr;
  if (checked == nullptr) return "";
  const JudgingOptions options{
      .trust = Trust::fresh,
      .compares = false,
      .solution_time = std::max<Duration>(solution.limits.time, std::chrono::seconds(1))};
  const Outcome outcome = judge.judge(failure.on, std::array{checked}, options).finding;
  return outcome ? summarize_sanitizer(outcome->errors, failure.program) : "";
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
