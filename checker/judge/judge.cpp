#include "judge/judge.hpp"

#include "judge/backwards/backwards.hpp"
#include "judge/diagnose/explain.hpp"
#include "judge/diagnose/sanitizers.hpp"
#include "judge/doubts.hpp"
#include "judge/inputs/validator.hpp"
#include "judge/oracles/referees.hpp"
#include "judge/triage.hpp"

namespace stress {
namespace {

constexpr std::array kSteps{Step::generator, Step::validator, Step::reference, Step::solution};

}  // namespace

Judgement Judge::judge(Case subject, SolutionList solutions, const JudgingOptions& options) {
  Work work = begin(std::move(subject), solutions, options);
  for (const Step step : kSteps) {
    if (!work.is_over) take_step(work, step);
  }
  if (outvotes_reference(work)) work.judgement.subject.validity = Validity::given;
  return std::move(work.judgement);
}

// A sample that was only found is this problem's after all if a solution gives its answer. To drop it would
// leave a wrong reference to fail that solution on other cases.
bool Judge::outvotes_reference(const Work& work) {
  const Judgement& judgement = work.judgement;
  if (!judgement.subject.answer || triage(judgement) != Triage::drop || !work.has_actual) return false;
  JudgingOptions options = work.options;
  options.trusts_answer = true;
  return std::ranges::any_of(work.solutions, [&](ProgramInRole* solution) {
    return judge(judgement.subject, {&solution, 1}, options).passed();
  });
}

std::vector<Judgement> Judge::judge_batch(std::span<const Task> tasks, SolutionList solutions) {
  std::vector<Judgement> judgements;
  if (tasks.size() == 1) {
    judgements.push_back(judge(tasks[0].subject, solutions, tasks[0].options));
    return judgements;
  }
  std::vector<Work> works;
  works.reserve(tasks.size());
  for (const Task& task : tasks) works.push_back(begin(task.subject, solutions, task.options));
  std::span<Work> wanted = works;
  for (const Step step : kSteps) {
    const auto start = Clock::now();
    for (const Work& work : wanted) {
      if (!work.is_over) enqueue(work, step);
    }
    runners_.run_queued();
    const Duration share = since(start) / std::ssize(wanted);
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      Work& work = wanted[i];
      if (work.is_over) continue;
      work.judgement.elapsed += share;
      resume(work, step);
      take_step(work, step);
      if (step == Step::reference) work.expected = runners_.expected.text();
      if (triage(work.judgement) == Triage::suspect) wanted = wanted.first(i + 1);
    }
  }
  judgements.reserve(wanted.size());
  for (Work& work : wanted) judgements.push_back(std::move(work.judgement));
  return judgements;
}

Judge::Work Judge::begin(Case subject, SolutionList solutions, const JudgingOptions& options) {
  const std::uint64_t turn = runners_.begin(options, subject.file);
  return {{.subject = std::move(subject), .ran_alone = !options.compares}, options, solutions, turn};
}

void Judge::take_step(Work& work, Step step) {
  const auto start = Clock::now();
  Judgement& judgement = work.judgement;
  Outcome& outcome = judgement.finding;
  if (step == Step::generator) outcome = find_input(work);
  if (step == Step::validator && !work.options.trusts_input) outcome = validate(work);
  if (step == Step::reference && work.options.compares) outcome = find_answer(work);
  if (outcome) outcome->step = step;
  if (outcome) outcome->doubts = doubts_about(*outcome, judgement, programs().unknowns);
  // Where rules are unread, the reference's assertions may stand for them.
  if (outcome && step == Step::reference && work.options.reference_is_optional &&
      !judgement.input_is_in_doubt()) {
    judgement.ran_alone = true;
    outcome.reset();
  }
  for (ProgramInRole* solution : step == Step::solution ? work.solutions : SolutionList()) {
    if (!outcome) outcome = judge_solution(work, *solution);
  }
  judgement.all_fresh = judgement.all_fresh && runners_.all_fresh();
  if (outcome || step == Step::solution) conclude(work);
  judgement.elapsed += since(start);
}

void Judge::conclude(Work& work) {
  Judgement& judgement = work.judgement;
  if (work.has_actual || (work.solutions.empty() && work.answer.kind == Answer::Kind::output)) {
    const std::string_view output = (work.has_actual ? runners_.actual : runners_.expected).text();
    judgement.output_hash = hash(output);
    judgement.output_start = output.substr(0, Judgement::kOutputStart);
    judgement.blank_output = std::all_of(output.begin(), output.end(), is_space);
  }
  if (judgement.finding || work.options.keeps_outputs) keep_outputs(work);
  if (judgement.passed() || work.options.is_probe) trace(judgement, work.options.traced);
  work.is_over = true;
}

// Gives a case the runners and their files again, as it left them before this step.
void Judge::resume(const Work& work, Step step) {
  const Case& subject = work.judgement.subject;
  runners_.resume(work.options, subject.file, work.turn);
  if (step != Step::generator) runners_.input.assign(*subject.input);
  if (step == Step::solution) runners_.expected.assign(work.expected);
}

void Judge::enqueue(const Work& work, Step step) {
  const Case& subject = work.judgement.subject;
  resume(work, step);
  if (step == Step::generator) {
    if (subject.input || programs().settings().multitest > 0) return;
    runners_.tape.start(*subject.script);
    programs().generator_for(*subject.script).enqueue(subject.script->seed.number, runners_);
  } else if (step == Step::validator) {
    for (const auto& validator : programs().validators) validator->enqueue(subject, runners_);
  } else if (programs().interactor != nullptr) {
    return;
  } else if (step == Step::solution) {
    for (ProgramInRole* solution : work.solutions) runners_.enqueue(*solution);
  } else if (work.options.compares && programs().brute != nullptr) {
    runners_.enqueue(*programs().brute);
  }
}

Printing Judge::print(const Script& script, const JudgingOptions& options) {
  runners_.begin(options, {});
  return generate(script);
}

void Judge::print_batch(std::vector<Script> scripts, const JudgingOptions& options,
                        const std::function<void(const Printing&)>& on_printed) {
  std::vector<Work> works;
  works.reserve(scripts.size());
  for (Script& script : scripts) works.push_back(begin({.script = std::move(script)}, {}, options));
  if (works.size() > 1) {
    for (const Work& work : works) enqueue(work, Step::generator);
    runners_.run_queued();
  }
  for (const Work& work : works) {
    resume(work, Step::generator);
    on_printed(generate(work.judgement.subject.script.value()));
  }
}

std::optional<Script> Judge::script_of(std::string_view input) {
  const auto& generators = programs().generators;
  for (std::size_t i = 0; i < generators.size(); ++i) {
    if (auto values = generators[i]->tape_of(input, runners_))
      return Script{.values = std::move(*values), .plan = {.fill = Tape::Fill::zero}, .generator = i};
  }
  return std::nullopt;
}

std::vector<std::pair<format::Dimension, format::Extent>> Judge::measure(ProgramInRole& validator,
                                                                         std::string_view input) {
  runners_.begin({}, {});
  return measure_forwards(validator, runners_, input);
}

Printing Judge::generate(const Script& script) {
  runners_.tape.start(script);
  runners_.extents.clear();
  Printing printing{.generator = &programs().generator_for(script)};
  const std::uint64_t most_tests =
      printing.generator->dimensions().empty() ? programs().settings().multitest : 0;
  printing.finding = most_tests == 0
                         ? printing.generator->print(script.seed.number, runners_, printing.command)
                         : print_several(*printing.generator, most_tests, runners_);
  printing.text = runners_.input.text();
  printing.draws = runners_.tape.recorded();
  printing.whole = runners_.tape.is_whole();
  return printing;
}

Outcome Judge::find_input(Work& work) {
  const JudgingOptions& options = work.options;
  Judgement& judgement = work.judgement;
  Case& subject = judgement.subject;
  if (subject.script) subject.made_up = !programs().generator_for(*subject.script).is_the_users();
  if (subject.input) {
    runners_.input.assign(*subject.input);
    return {};
  }
  Printing printing = generate(subject.script.value());
  judgement.generated = true;
  judgement.extents = runners_.extents;
  if (runners_.tape.was_steered()) {
    subject.origin = Origin::steered;
  } else if (subject.seed) {
    subject.generated_by = shell_join(printing.command);
  }
  if (!printing.finding) subject.input = printing.text;
  if (options.keeps_draws > 0) {
    const auto kept = printing.draws.first(std::min(printing.draws.size(), options.keeps_draws));
    judgement.draws.assign(kept.begin(), kept.end());
    judgement.habits = runners_.tape.habits();
  }
  return std::move(printing.finding);
}

Outcome Judge::validate(Work& work) {
  for (const auto& validator : programs().validators) {
    if (Outcome outcome = validator->check(work.judgement, runners_)) return outcome;
  }
  return {};
}

Outcome Judge::find_answer(Work& work) {
  const Case& subject = work.judgement.subject;
  // An answer from no file is one that stress has worked out itself.
  const bool is_answered = subject.answer && (work.options.trusts_answer || subject.file.empty());
  ProgramInRole* const brute = is_answered ? nullptr : programs().brute;
  const bool converses = programs().interactor != nullptr;
  if (brute == nullptr || converses) runners_.expected.assign(subject.answer.value_or(""));
  // Kattis's answer files are for its checkers alone, and may be in any format.
  const auto stored = programs().settings().checker_protocol == CheckerProtocol::kattis
                          ? Answer::Kind::notes
                          : Answer::Kind::output;
  if (brute == nullptr) {
    if (subject.answer) work.answer.kind = stored;
    return {};
  }
  Run run;
  Outcome outcome = perform(work, *brute, run);
  work.judgement.reference_time = run.usage.cpu;
  const bool too_large =
      subject.answer && (run.ending == Ending::out_of_time || run.ending == Ending::out_of_memory);
  if (too_large) {
    programs().warnings().add(subject.file.string() +
                              " is too large for the reference, so only its stored answer was used");
  } else if (outcome) {
    return outcome;
  }
  work.answer.kind = subject.answer ? stored : Answer::Kind::output;
  if (converses && !subject.answer) runners_.expected.assign(runners_.actual.text());
  if (converses || !subject.answer) return {};
  runners_.actual.assign(runners_.expected.text());
  runners_.expected.assign(*subject.answer);
  if (too_large) return {};
  work.has_actual = true;
  outcome = programs().oracle->assess(runners_, *brute, run, work.answer);
  if (outcome && outcome->blame == Blame::brute)
    outcome->message += "\nunless it is the stored answer that is wrong";
  return outcome;
}

Outcome Judge::judge_solution(Work& work, ProgramInRole& solution) {
  const bool is_undecided = has(work.options.undecided, &solution);
  const bool sanitizes = work.judgement.subject.sanitized && programs().settings().sanitizes_sample &&
                         may_sanitize(solution, programs()) && !is_undecided;
  const Answer::Kind known = work.answer.kind;
  Outcome outcome = try_solution(work, solution);
  if (!outcome && sanitizes) outcome = run_sanitized(solution, runners_);
  if (outcome) outcome->doubts = doubts_about(*outcome, work.judgement, programs().unknowns);
  if (!outcome || !is_undecided || is_conclusive(outcome->doubts, programs())) return outcome;
  work.answer.kind = known;  // what an oracle worked out from this solution says nothing of the next
  return {};
}

Outcome Judge::try_solution(Work& work, ProgramInRole& solution) {
  const bool compares = !work.judgement.ran_alone;
  if (!compares) runners_.expected.clear();
  Run run;
  Outcome outcome = perform(work, solution, run);
  work.judgement.attempts.push_back({&solution, run.usage, run.fresh, runners_.blocks_counted()});
  work.has_actual = true;
  if (!outcome && compares) outcome = programs().oracle->assess(runners_, solution, run, work.answer);
  // A lost thread leaves half an output, which is wrong or more than the checker can take.
  const bool is_spoilt =
      outcome ? outcome->step == Step::solution : !compares && trim(runners_.actual.text()).empty();
  if (!run.lost_thread || !run.succeeded() || !is_spoilt) return outcome;
  run.code = 1;
  return blame(solution, run);
}

Outcome Judge::perform(Work& work, ProgramInRole& program, Run& run) {
  if (programs().interactor == nullptr) {
    run = runners_.run(program);
    return run.succeeded() ? Outcome() : blame(program, run);
  }
  Dialogue dialogue;
  Outcome outcome = assess_conversation(runners_, program, dialogue, work.answer);
  run = dialogue.solution.value_or(Run{.fresh = dialogue.fresh});
  work.judgement.transcript = std::move(dialogue.transcript);
  return outcome;
}

void Judge::keep_outputs(Work& work) const {
  if (programs().interactor != nullptr && programs().checker == nullptr) return;
  Judgement& judgement = work.judgement;
  if (work.answer.kind != Answer::Kind::none) judgement.expected = runners_.expected.text();
  // The start of an endless output says enough.
  const std::size_t kept = judgement.verdict() == Verdict::output_limit ? kMegabyte : SIZE_MAX;
  if (work.has_actual) judgement.actual = runners_.actual.text().substr(0, kept);
}

// Tracing takes many times as long, so a run that was slow without it is left out.
void Judge::trace(Judgement& judgement, SolutionList builds) {
  constexpr Duration kSlowestTraced = std::chrono::milliseconds(200);
  for (ProgramInRole* build : builds) {
    const auto attempt = std::ranges::find(judgement.attempts, build->original, &Attempt::solution);
    const bool is_reference = build->original == programs().brute;
    if (is_reference ? judgement.ran_alone : attempt == judgement.attempts.end()) continue;
    if ((is_reference ? judgement.reference_time : attempt->usage.cpu) < kSlowestTraced)
      judgement.coverages.push_back(runners_.trace(*build));
  }
}

Failure Judge::failure_of(Judgement judgement) const {
  Finding& finding = judgement.finding.value();
  Failure failure{.verdict = finding.verdict,
                  .doubts = std::move(finding.doubts),
                  .blame = finding.blame,
                  .message = std::move(finding.message),
                  .errors = std::move(finding.errors),
                  .on = std::move(judgement.subject),
                  .expected = std::move(judgement.expected),
                  .actual = std::move(judgement.actual),
                  .transcript = std::move(judgement.transcript),
                  .usage = judgement.usage(),
                  .validated = judgement.validated,
                  .ran_alone = judgement.ran_alone};
  if (finding.culprit != nullptr) failure.program = finding.culprit->program.source;
  if (finding.blame == Blame::solution) failure.solution = finding.culprit->name;
  if (const auto& script = failure.on.script) {
    failure.on.generator = programs().generator_fingerprint();
    if (finding.blame == Blame::generator) failure.program = programs().generator_for(*script).source();
  }
  return failure;
}

}  // namespace stress
