#include "judge/confirm.hpp"

namespace stress {
namespace {

constexpr int kMoreTries = 4;

// Decides which input to judge again: the one that was seen, unless only a warm generator prints it.
Case settle_input(Judge& judge, const Suspect& suspect) {
  const Case& seen = suspect.evidence.on;
  if (suspect.subject.input || !seen.input) return seen;
  const auto print_fresh = [&] {
    const bool printed = judge.generate(seen.seed.value(), Trust::fresh).passed();
    return printed ? std::optional<std::string>(judge.input()) : std::nullopt;
  };
  const auto first = print_fresh();
  if (first == seen.input) return seen;
  Actor& generator = judge.generation().generator();
  Case settled = seen;
  if (generator.engine() != EngineKind::spawn && first == print_fresh()) {
    generator.demote(generator.server);
    settled.input = first;
  }
  judge.cast().warnings().add(
      fmt::format("{} printed two different inputs for one seed, so only the saved input reproduces a "
                  "failure; seed it from "
                  "its first argument",
                  generator.program.source.string()));
  return settled;
}

}  // namespace

std::optional<Failure> confirm(Judge& judge, Suspect& suspect, Contenders solutions) {
  const Outcome& first = suspect.outcome;
  if (first.fresh && !first.timed_out && suspect.subject.input) return suspect.evidence;
  const Case subject = settle_input(judge, suspect);
  if (const Outcome again = judge.judge(subject, solutions, Trust::fresh); !again.passed()) {
    return judge.evidence(subject, again);
  }
  const std::string culprit = first.culprit->program.source.string();
  // Load can double a time, but it cannot turn a quick run into a time-out: that was a hang.
  const bool may_be_load =
      first.blame != Blame::solution || judge.usage().cpu > first.culprit->limits.time / 4;
  if (first.timed_out && may_be_load) {
    judge.cast().warnings().add(
        culprit + " ran out of time on a case but not when it ran alone; it is close to its limit");
    return std::nullopt;
  }
  if (subject.input != suspect.evidence.on.input) return std::nullopt;
  suspect.evidence.flaky = true;
  if (first.fresh && !first.timed_out) return suspect.evidence;
  for (int attempt = 0; attempt < kMoreTries; ++attempt) {
    if (const Outcome again = judge.judge(subject, solutions, Trust::fresh); !again.passed()) {
      Failure failure = judge.evidence(subject, again);
      failure.flaky = true;
      return failure;
    }
  }
  // A wrong answer can be the fault of either side's engine.
  for (Actor* actor :
       {first.culprit, first.verdict == Verdict::wrong_answer ? judge.cast().brute : nullptr}) {
    if (actor != nullptr) actor->demote(actor->server);
  }
  return std::nullopt;
}

}  // namespace stress
