#include "judge/diagnose/diagnosis.hpp"

#include "judge/diagnose/hints.hpp"
#include "judge/diagnose/sanitizers.hpp"
#include "judge/doubts.hpp"
#include "judge/oracles/one_by_one.hpp"

namespace stress {
namespace {

constexpr int kReruns = 3;

bool varies(const Failure& failure, ProgramInRole& solution, Judge& judge) {
  if (failure.verdict != Verdict::wrong_answer && failure.verdict != Verdict::runtime_error) return false;
  for (int rerun = 0; rerun < kReruns; ++rerun) {
    const Judgement again = judge.judge(failure.on, std::array{&solution},
                                        {.trust = Trust::fresh, .compares = !failure.ran_alone});
    if (again.verdict() != failure.verdict || again.actual != failure.actual) return true;
  }
  return false;
}

std::string look_between_tests(const Failure& failure, ProgramInRole& solution, Judge& judge) {
  constexpr std::size_t kMostTests = 20;
  const Programs& programs = judge.programs();
  const bool can_tell = failure.verdict == Verdict::runtime_error ||
                        (failure.verdict == Verdict::wrong_answer && programs.judges_answers());
  const Words tests = can_tell && programs.input_format
                          ? programs.input_format->tests_in(failure.on.input.value(), kMostTests + 1)
                          : Words();
  const auto passes = [&](const std::string& test) {
    return judge.judge({.input = test}, std::array{&solution}, {.compares = !failure.ran_alone}).passed();
  };
  if (tests.size() < 2 || tests.size() > kMostTests || !std::ranges::all_of(tests, passes)) return "";
  return fmt::format("{} alone; {}", tests.size() == 2 ? "test 1 and test 2 each pass" : "every test passes",
                     kLeakBetweenTests);
}

}  // namespace

std::string explain_mismatch(const Failure& failure, const Programs& programs) {
  const bool was_compared = failure.verdict == Verdict::wrong_answer || failure.blame == Blame::brute;
  if (!was_compared || !failure.expected || !failure.actual || programs.checker != nullptr) return "";
  if (has_doubt(failure.doubts, Doubt::Kind::several_answers)) return "";  // the doubt has the advice
  return suggest_comparison(*failure.expected, *failure.actual,
                            programs.settings().comparison_for(failure.on.file));
}

std::string name_attack(const Failure& failure, Judge& judge) {
  if (!failure.on.script || !failure.on.script->aim.attack) return "";
  Script script = *failure.on.script;
  format::Attack harmless = *script.aim.attack;
  const bool is_its_verdict = harmless.length > 0 || failure.verdict == Verdict::time_limit;
  harmless.fill = harmless.control;
  script.aim.attack = std::make_shared<const format::Attack>(harmless);
  ProgramInRole& solution = judge.programs().solution_named(failure.solution);
  const auto passes_control = [&] {
    return judge.judge({.script = script}, std::array{&solution}, {.compares = harmless.length > 0}).passed();
  };
  return is_its_verdict && passes_control() ? harmless.advice : "";
}

std::string sanitizer_report(const Failure& failure, ProgramInRole& solution, Judge& judge) {
  const Programs& programs = judge.programs();
  if (solution.program.sanitized) return failure.errors;
  ProgramInRole* const checked =
      may_sanitize(solution, programs) ? programs.sanitized_build(solution) : nullptr;
  if (checked == nullptr) return "";
  const JudgingOptions options{
      .trust = Trust::fresh,
      .compares = false,
      .solution_time = std::max<Duration>(solution.limits.time, std::chrono::seconds(1))};
  const Outcome outcome = judge.judge(failure.on, std::array{checked}, options).finding;
  return outcome ? outcome->errors : "";
}

std::string diagnose(const Failure& failure, Judge& judge) {
  ProgramInRole& solution = judge.programs().solution_named(failure.solution);
  Words findings{summarize_sanitizer(sanitizer_report(failure, solution, judge), failure.program)};
  if (failure.flaky || varies(failure, solution, judge)) {
    findings.emplace_back(
        "the result changes from run to run: look for uninitialized memory, or a seed from the clock");
  } else {
    findings.push_back(look_between_tests(failure, solution, judge));
  }
  std::erase(findings, "");
  return join(findings, "\n");
}

}  // namespace stress
