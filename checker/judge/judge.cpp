#include "judge/judge.hpp"

#include "judge/assessment.hpp"
#include "judge/protocols.hpp"

namespace stress {

Judge::Judge(const Cast& cast, const NamedFiles& files, std::function<bool()> cancelled)
    : stage_(cast, std::move(cancelled)), generation_(cast, stage_.input) {
  const auto answering = [&](os::MemoryFile& output) {
    return Wiring{.input = &stage_.input, .output = &output, .reads = files.reads, .writes = files.writes};
  };
  for (const Recipe& recipe : cast.recipes) stage_.seat(recipe.generator, generation_.wiring());
  for (Actor* solution : cast.solutions) stage_.seat(solution, answering(stage_.actual));
  stage_.seat(cast.brute, answering(stage_.expected));
  stage_.seat(cast.validator, {&stage_.input, &stage_.remarks});
  stage_.seat(cast.checker, {&stage_.actual, &stage_.remarks});
  stage_.seat(cast.interactor, {});
}

Outcome Judge::judge(const Case& subject, Contenders solutions, Trust trust, const Haste& haste) {
  if (subject.input) {
    load(*subject.input);
  } else if (Outcome outcome = generate(subject.seed.value(), trust, {}, haste); !outcome.passed()) {
    return outcome;
  }
  return judge_input(subject, solutions, trust, haste);
}

Outcome Judge::generate(Seed seed, Trust trust, const Script& script, const Haste& haste) {
  stage_.begin(trust, haste);
  has_expected_ = has_actual_ = validated_ = false;
  const Run printed = generation_.produce(seed, script, [&](const Actor& generator, const Words& arguments) {
    return stage_.run(generator, arguments);
  });
  has_input_ = printed.succeeded();
  return has_input_ ? Outcome() : stage_.failed(generation_.generator(), printed);
}

void Judge::load(std::string_view input) {
  stage_.input.assign(input);
  has_input_ = true;
}

Outcome Judge::judge_input(const Case& subject, Contenders solutions, Trust trust, const Haste& haste) {
  stage_.begin(trust, haste);
  has_expected_ = has_actual_ = validated_ = false;
  dialogue_.transcript.clear();
  Outcome outcome = validate(subject);
  if (outcome.passed()) outcome = find_answer(subject);
  for (Actor* solution : solutions) {
    if (outcome.passed()) outcome = try_solution(*solution);
  }
  return outcome;
}

Outcome Judge::validate(const Case& subject) {
  if (cast().validator == nullptr) return {};
  Actor& validator = *cast().validator;
  Run run = stage_.run(validator, cast().settings().validator_arguments);
  const Ruling::Kind ruling = read_validation(run);
  validated_ = ruling == Ruling::Kind::accepted;
  if (validated_) return {};
  if (ruling == Ruling::Kind::broken) return stage_.failed(validator, run);
  run.errors += abridge(stage_.remarks.text(), 4096);
  const std::string name = validator.program.source.string();
  const bool generated = subject.origin != Origin::stored && subject.origin != Origin::replayed;
  Outcome outcome =
      stage_.failed(validator, run,
                    generated ? fmt::format("the generator printed an input that {} rejects", name)
                              : fmt::format("{} rejects {}; correct one of them", name,
                                            subject.file.empty() ? "the input" : subject.file.string()));
  outcome.blame = generated ? Blame::generator : Blame::usage;
  return outcome;
}

Outcome Judge::find_answer(const Case& subject) {
  Actor* const brute = cast().brute;
  if (brute == nullptr || cast().interactor != nullptr) stage_.expected.assign(subject.answer.value_or(""));
  has_expected_ = brute == nullptr && subject.answer;
  if (brute == nullptr) return {};
  Run run;
  Outcome outcome = perform(*brute, run);
  const bool too_large =
      run.fresh && (run.ending == Ending::out_of_time || run.ending == Ending::out_of_memory);
  if (subject.answer && too_large) {
    cast().warnings().add(subject.file.string() +
                          " is too large for the reference, so only its stored answer was used");
  } else if (!outcome.passed()) {
    return outcome;
  }
  has_expected_ = true;
  if (cast().interactor != nullptr) {
    if (!subject.answer) stage_.expected.assign(stage_.actual.text());
    return {};
  }
  if (!subject.answer) return {};
  stage_.actual.assign(stage_.expected.text());
  stage_.expected.assign(*subject.answer);
  has_actual_ = !too_large;
  outcome = too_large ? Outcome() : assess_output(stage_, *brute, run, true);
  if (outcome.blame == Blame::brute) outcome.message += "\nunless it is the stored answer that is wrong";
  return outcome;
}

Outcome Judge::try_solution(Actor& solution) {
  Run run;
  Outcome outcome = perform(solution, run);
  usage_ = run.usage;
  has_actual_ = true;
  if (outcome.passed()) outcome = assess_output(stage_, solution, run, has_expected_);
  if (outcome.verdict != Verdict::wrong_answer || !run.lost_thread) return outcome;
  run.code = 1;
  return stage_.failed(solution, run);
}

Outcome Judge::perform(Actor& actor, Run& run) {
  if (cast().interactor == nullptr) {
    run = stage_.run(actor);
    return run.succeeded() ? Outcome() : stage_.failed(actor, run);
  }
  Outcome outcome = assess_conversation(stage_, actor, dialogue_);
  run = dialogue_.solution.value_or(Run());
  return outcome;
}

std::optional<std::string_view> Judge::expected() const {
  return has_expected_ ? std::optional(stage_.expected.text()) : std::nullopt;
}

Failure Judge::evidence(const Case& subject, const Outcome& outcome) const {
  Failure failure{.verdict = outcome.verdict,
                  .blame = outcome.blame,
                  .message = outcome.message,
                  .errors = outcome.errors,
                  .on = subject,
                  .transcript = transcript(),
                  .validated = validated_};
  if (outcome.culprit != nullptr) failure.program = outcome.culprit->program.source;
  if (outcome.culprit != nullptr && outcome.blame == Blame::solution)
    failure.solution = outcome.culprit->name;
  if (!subject.input) {
    failure.on.generator = cast().generator_fingerprint();
    Words command{generation_.generator().program.source};
    append(command, generation_.arguments());
    if (subject.seed.value().steered && generation_.was_steered()) {
      failure.on.origin = Origin::steered;
    } else {
      if (cast().settings().multitest == 0) failure.on.generated_by = shell_join(command);
    }
  }
  if (outcome.blame == Blame::generator) failure.program = generation_.generator().program.source;
  if (has_input_) failure.on.input = input();
  const bool outputs_matter = cast().interactor == nullptr || cast().checker != nullptr;
  if (has_expected_ && outputs_matter) failure.expected = stage_.expected.text();
  // The start of an endless output says enough.
  const std::size_t kept = outcome.verdict == Verdict::output_limit ? kMegabyte : actual().size();
  if (has_actual_ && outputs_matter) failure.actual = actual().substr(0, kept);
  return failure;
}

}  // namespace stress
