#include "judge/confirm.hpp"

namespace stress {
namespace {

using enum Confirmation::Kind;

constexpr int kMoreTries = 4;

// Decides which input to judge again: the one that was seen, unless only a warm generator prints it.
Case settle_input(Judge& judge, const Judgement& suspect) {
  Case seen = suspect.subject;
  if (!suspect.generated || !seen.input) return seen;
  const Generator& generator = judge.programs().generator_for(*seen.script);
  ProgramInRole* const program = generator.program();
  if (program == nullptr) return seen;
  const auto print_fresh = [&] {
    const Printing printing = judge.print(*seen.script, {.trust = Trust::fresh});
    return printing.finding ? std::nullopt : std::optional(hash(printing.text));
  };
  const auto first = print_fresh();
  if (first == hash(*seen.input)) return seen;
  if (program->engine() != EngineKind::spawn && first == print_fresh()) {
    judge.runner_of(*program).distrust();
    seen.input.reset();
  }
  judge.programs().warnings().add(
      fmt::format("{} printed two different inputs for one seed, so only the saved input reproduces a "
                  "failure; seed it from its first argument",
                  program->file()));
  return seen;
}

// Load can double a time, but it cannot turn a quick run into a time-out: that was a hang.
bool may_be_load(const Finding& first, const Judgement& alone) {
  return first.timed_out &&
         (first.blame != Blame::solution || alone.usage().cpu > first.culprit->limits.time / 4);
}

// The solution said the same twice, and it is the expected output that changed.
bool reference_wavered(const Judgement& first, const Judgement& again) {
  return first.verdict() == Verdict::wrong_answer && first.subject.input == again.subject.input &&
         first.actual == again.actual && again.expected && first.expected != again.expected;
}

Judgement blame_reference(Judgement first, ProgramInRole& brute) {
  first.finding = {.blame = Blame::brute,
                   .culprit = &brute,
                   .message = brute.file() + ", the reference, gave two different answers for one input"};
  return first;
}

}  // namespace

Confirmation confirm(Judge& judge, Judgement suspect, SolutionList solutions) {
  const Finding first = suspect.finding.value();
  if (suspect.all_fresh && !first.timed_out && !suspect.generated) return {failed, std::move(suspect)};
  Case subject = settle_input(judge, suspect);
  if (first.step == Step::solution) subject.validity = Validity::given;  // it is too late to drop it
  const JudgingOptions options{.trust = Trust::fresh, .compares = !suspect.ran_alone, .keeps_outputs = true};
  const auto judge_fresh = [&] { return judge.judge(subject, solutions, options); };
  Judgement again = judge_fresh();
  ProgramInRole* const brute = judge.programs().brute;
  const bool wavered = brute != nullptr && reference_wavered(suspect, again);
  if (!again.passed()) {
    // Under a checker, a reference may well have several right answers.
    if (wavered && judge.programs().checker == nullptr && judge_fresh().expected != again.expected)
      return {failed, blame_reference(std::move(again), *brute), true};
    return {failed, std::move(again)};
  }
  if (first.culprit == nullptr) return {cleared, std::move(again)};
  if (may_be_load(first, again)) {
    judge.programs().warnings().add(
        first.culprit->file() +
        " ran out of time on a case but not when it ran alone; it is close to its limit");
    return {cleared, std::move(again)};
  }
  if (suspect.subject.input && again.subject.input != suspect.subject.input)
    return {disagreement, std::move(suspect), true};
  if (wavered && suspect.all_fresh) return {failed, blame_reference(std::move(suspect), *brute), true};
  if (!wavered && first.fresh && !first.timed_out) return {failed, std::move(suspect), true};
  for (int attempt = 0; attempt < kMoreTries; ++attempt) {
    Judgement later = judge_fresh();
    if (later.passed()) continue;
    if (brute != nullptr && reference_wavered(later, again))
      later = blame_reference(std::move(later), *brute);
    return {failed, std::move(later), true};
  }
  if (first.fresh && first.timed_out) return {failed, std::move(suspect), true};
  if (wavered) suspect = blame_reference(std::move(suspect), *brute);
  judge.runner_of(*suspect.finding->culprit).distrust();
  return {disagreement, std::move(suspect), true};
}

}  // namespace stress
