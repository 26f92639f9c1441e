#include "judge/judge.hpp"

#include <csignal>

#include "judge/compare.hpp"
#include "judge/explain.hpp"

namespace stress {

Judge::Judge(const Cast& cast, std::function<bool()> cancelled)
    : cast_(cast), cancelled_(std::move(cancelled)), folder_(cast.scratch()), generation_(cast) {
  Wiring generating{.output = &input_};
  generation_.connect(generating);
  seat(cast.generator, generating);
  seat(cast.validator, {&input_, &remarks_});
  seat(cast.brute, {&input_, &expected_});
  for (Actor* solution : cast.solutions) seat(solution, {&input_, &actual_});
}

Outcome Judge::judge(const Case& subject, Contenders solutions, Trust trust) {
  if (subject.input) {
    load(*subject.input);
  } else if (Outcome outcome = generate(subject.seed.value(), trust); !outcome.passed()) {
    return outcome;
  }
  return judge_input(subject, solutions, trust);
}

Outcome Judge::generate(Seed seed, Trust trust, const Script& script, const Haste& haste) {
  begin(trust, haste);
  const Run printed = generation_.produce(seed, script, [&](const Actor& generator, const Words& arguments) {
    return run(generator, Blame::generator, arguments);
  });
  has_input_ = printed.succeeded();
  return has_input_ ? Outcome() : failed(*cast_.generator, Blame::generator, printed);
}

void Judge::load(std::string_view input) {
  input_.assign(input);
  has_input_ = true;
}

Outcome Judge::judge_input(const Case& subject, Contenders solutions, Trust trust, const Haste& haste) {
  begin(trust, haste);
  Outcome outcome = validate(subject);
  if (outcome.passed()) outcome = find_answer(subject);
  for (Actor* solution : solutions) {
    if (outcome.passed()) outcome = try_solution(*solution);
  }
  return outcome;
}

void Judge::begin(Trust trust, const Haste& haste) {
  trust_ = trust;
  haste_ = haste;
  fresh_ = true;
  has_expected_ = has_actual_ = validated_ = false;
}

Outcome Judge::validate(const Case& subject) {
  if (cast_.validator == nullptr) return {};
  Run verdict = run(*cast_.validator, Blame::validator);
  validated_ = verdict.succeeded();
  if (validated_) return {};
  // A failed assertion is how many validators say no.
  const bool refused =
      verdict.ending == Ending::exited || (verdict.ending == Ending::signalled && verdict.code == SIGABRT);
  if (!refused) return failed(*cast_.validator, Blame::validator, verdict);
  verdict.errors += abridge(remarks_.text(), 4096);
  const std::string validator = cast_.validator->program.source.string();
  if (subject.origin == Origin::stored || subject.origin == Origin::replayed) {
    const std::string input = subject.file.empty() ? "the input" : subject.file.string();
    return failed(*cast_.validator, Blame::usage, verdict,
                  fmt::format("{} rejects {}; correct one of them", validator, input));
  }
  return failed(*cast_.validator, Blame::generator, verdict,
                fmt::format("the generator printed an input that {} rejects", validator));
}

Outcome Judge::find_answer(const Case& subject) {
  if (cast_.brute != nullptr) {
    const Run answered = run(*cast_.brute, Blame::brute);
    has_expected_ = answered.succeeded();
    if (!has_expected_) {
      const bool too_large =
          subject.answer && answered.fresh && verdict_for(answered) != Verdict::runtime_error;
      if (!too_large) return failed(*cast_.brute, Blame::brute, answered);
      cast_.warnings().add(fmt::format(
          "{} is too large for the reference, so only its stored answer was used", subject.file.string()));
    }
    if (has_expected_ && subject.answer) {
      actual_.assign(expected_.text());
      expected_.assign(*subject.answer);
      return check_output(*cast_.brute, Blame::brute, answered);
    }
  }
  if (subject.answer) {
    expected_.assign(*subject.answer);
    has_expected_ = true;
  }
  return {};
}

Outcome Judge::try_solution(Actor& solution) {
  const Run attempt = run(solution, Blame::solution);
  usage_ = attempt.usage;
  has_actual_ = true;
  return attempt.succeeded() ? check_output(solution, Blame::solution, attempt)
                             : failed(solution, Blame::solution, attempt);
}

Outcome Judge::check_output(Actor& author, Blame role, const Run& run) {
  has_actual_ = true;
  if (!has_expected_) return {};
  const auto difference = compare(expected_.text(), actual_.text(), cast_.settings().comparison);
  if (!difference) return {};
  const std::string where = describe(*difference, actual_.text());
  return failed(author, role, run,
                role == Blame::solution ? where
                                        : fmt::format("{} disagrees with the stored answer at {}",
                                                      author.program.source.string(), where));
}

std::optional<std::string_view> Judge::expected() const {
  return has_expected_ ? std::optional(expected_.text()) : std::nullopt;
}

Failure Judge::evidence(const Case& subject, const Outcome& outcome) const {
  Failure failure{.verdict = outcome.verdict,
                  .blame = outcome.blame,
                  .message = outcome.message,
                  .errors = outcome.errors,
                  .on = subject,
                  .validated = validated_};
  if (outcome.culprit != nullptr) {
    failure.program = (outcome.blame == Blame::generator ? cast_.generator : outcome.culprit)->program.source;
    if (outcome.blame == Blame::solution) failure.solution = outcome.culprit->name;
  }
  if (!subject.input) failure.on.generator = cast_.generator_fingerprint();
  if (has_input_) failure.on.input = input();
  if (has_expected_) failure.expected = expected_.text();
  // The start of an endless output says enough.
  if (has_actual_)
    failure.actual =
        actual().substr(0, outcome.verdict == Verdict::output_limit ? kMegabyte : actual().size());
  return failure;
}

void Judge::seat(Actor* actor, Wiring wiring) {
  if (actor == nullptr) return;
  wiring.folder = folder_.path() / std::to_string(runners_.size());
  wiring.cancelled = cancelled_;
  runners_.try_emplace(actor, *actor, std::move(wiring), cast_.warnings());
}

Run Judge::run(const Actor& actor, Blame role, const Words& arguments) {
  const bool is_helper = role != Blame::solution;
  Limits limits = actor.limits;
  if (!is_helper && haste_.solution_time) limits.time = std::min(limits.time, *haste_.solution_time);
  if (is_helper && haste_.helpers)
    limits.time = std::min(limits.time, 4 * slowest_helper_ + 50 * actor.program.start_up);
  Run result = runners_.at(&actor).run(arguments, trust_, limits);
  if (is_helper && !haste_.helpers) slowest_helper_ = std::max(slowest_helper_, result.usage.cpu);
  fresh_ = fresh_ && result.fresh;
  return result;
}

Outcome Judge::failed(Actor& actor, Blame role, const Run& run, std::string message) const {
  const Verdict verdict = run.succeeded() ? Verdict::wrong_answer : verdict_for(run);
  return {.verdict = role == Blame::solution ? verdict : Verdict::error,
          .blame = role,
          .culprit = &actor,
          .message = message.empty() ? explain(run, actor, role) : std::move(message),
          .errors = run.errors,
          .timed_out = verdict == Verdict::time_limit,
          .fresh = fresh_};
}

}  // namespace stress
