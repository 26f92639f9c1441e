#include "judge/programs/runners.hpp"

#include "judge/programs/machine.hpp"
#include "os/interrupt.hpp"
#include "util/hash.hpp"

namespace stress {
namespace {

// Those that run before any solution does.
bool is_helper(const ProgramInRole& program) {
  return program.role == Role::generator || program.role == Role::validator || program.role == Role::brute;
}

}  // namespace

Runners::Runners(const Programs& all, NamedFiles named_files, std::function<bool()> cancelled)
    : programs(all),
      named_files_(std::move(named_files)),
      cancelled_(std::move(cancelled)),
      folder_(all.scratch()) {}

std::uint64_t Runners::begin(const JudgingOptions& options, const Path& stored_case) {
  resume(options, stored_case, ++turns_);
  return turn_;
}

void Runners::resume(const JudgingOptions& options, const Path& stored_case, std::uint64_t turn) {
  turn_ = turn;
  options_ = options;
  stored_case_ = stored_case;
  all_fresh_ = true;
}

Wiring Runners::wiring_for(const ProgramInRole& program) {
  const auto answering = [&](os::MemoryFile& output) {
    Wiring wiring{
        .input = &input, .output = &output, .reads = named_files_.reads, .writes = named_files_.writes};
    if (program.program.uses_tape) {
      if (!trace_) trace_.emplace();
      wiring.before_run = [this, &program] { clear(**trace_, program.program.trace_map); };
      wiring.tape = trace_->descriptor();
      wiring.trace = &**trace_;
    } else {
      wiring.turn = &turn_;
    }
    return wiring;
  };
  switch (program.role) {
    case Role::solution:
      return answering(actual);
    case Role::brute:
      return answering(expected);
    case Role::generator:
      return {.input = &generator_input,
              .output = &input,
              .before_run = [this] { tape.return_to_mark(); },
              .tape = tape.descriptor(),
              .turn = &turn_,
              .draws = program.program.uses_tape ? tape.shared() : nullptr};
    case Role::validator:
      return {.input = &input, .output = &remarks, .turn = &turn_};
    case Role::checker:
      return {.input = &actual,
              .output = &remarks,
              .shown = {&input, &actual, &expected},
              .keeps_errors = programs.settings().checker_protocol == CheckerProtocol::testlib ||
                              programs.settings().checker_protocol == CheckerProtocol::assertions};
    case Role::interactor:
      break;
  }
  return {.shown = {&input, &expected}};
}

Runner& Runners::of(ProgramInRole& program) {
  if (const auto found = runners_.find(&program); found != runners_.end()) return found->second;
  Wiring wiring = wiring_for(program);
  wiring.folder = folder_.path() / std::to_string(runners_.size());
  wiring.cancelled = cancelled_;
  return runners_.try_emplace(&program, program, std::move(wiring), programs.warnings(), programs.engines())
      .first->second;
}

Duration Runners::time_spent_on(const ProgramInRole& program) const {
  return runners_.contains(&program) ? runners_.at(&program).time_spent() : Duration();
}

Limits Runners::limits_of(const ProgramInRole& program) const {
  Limits limits = program.limits;
  if (program.role == Role::solution) {
    limits.time *= options_.time_margin;
    const bool is_checked = program.original != nullptr && program.program.sanitized;
    const Duration allowance = is_checked ? std::chrono::milliseconds(200) : Duration();
    if (options_.solution_time) limits.time = std::min(limits.time, *options_.solution_time + allowance);
  } else if (program.role == Role::brute && options_.reference_time) {
    limits.time = std::min(limits.time, *options_.reference_time);
  } else if (options_.hurried && is_helper(program) && slowest_helper_.count() > 0) {
    limits.time = std::min(limits.time, 4 * slowest_helper_ + 20 * program.program.start_up);
  }
  return limits;
}

void Runners::note(const ProgramInRole& program, Run& run) {
  // A judge would still read a solution's output. Nothing can rest on half the work of any other program.
  if (run.lost_thread && run.succeeded() && program.role != Role::solution) run.code = 1;
  all_fresh_ = all_fresh_ && run.fresh;
  if (!options_.hurried && !options_.reference_time && is_helper(program))
    slowest_helper_ = std::max(slowest_helper_, run.usage.cpu);
}

Run Runners::run(ProgramInRole& program, const Words& given, Trust trust) {
  const Words& arguments = program.role == Role::solution ? options_.solution_arguments : given;
  const bool is_draft = program.replacement && !program.replacement->is_over();
  Run result = of(program).run(arguments, trust, limits_of(program));
  if (is_draft && Replacement::may_mend(result) && program.replacement->wait())
    result = of(program).run(arguments, trust, limits_of(program));
  note(program, result);
  // A JVM says on stdout that it cannot start.
  if (!result.succeeded() && !program.program.cannot_start.empty()) {
    const std::string_view printed = of(program).wiring().output->text().substr(0, kKilobyte);
    if (says_it_cannot_start(printed, program.program)) result.errors.append(printed);
  }
  return result;
}

void Runners::stop_if_unwanted() const {
  const bool is_late = options_.drawn_by && Clock::now() >= *options_.drawn_by;
  if (is_late || os::interrupted() || (cancelled_ && cancelled_())) throw Cancelled();
}

void Runners::enqueue(ProgramInRole& program, const Words& arguments) {
  if (options_.trust != Trust::fresh) of(program).enqueue(arguments, limits_of(program));
}

void Runners::run_queued() {
  for (auto& [program, runner] : runners_) runner.run_queued();
}

Coverage Runners::trace(ProgramInRole& build) {
  const Run run = of(build).run({}, Trust::fast, build.limits);
  Coverage coverage = coverage_of(**trace_, build.program.trace_map, hash(build.program.source.native()));
  coverage.build = &build;
  coverage.is_whole = run.succeeded();
  return coverage;
}

Dialogue Runners::converse(ProgramInRole& speaker, const Words& interactor_arguments,
                           const Interaction::Acceptance& accepts) {
  ProgramInRole& interactor = *programs.interactor;
  if (!interaction_) interaction_.emplace();
  const auto talk = [&](Trust trust) {
    const auto part = [&](ProgramInRole& side, const Words& arguments) {
      return Part{side.program, of(side).server_for_dialogue(trust), of(side).wiring(), limits_of(side),
                  arguments};
    };
    actual.clear();
    return interaction_->run(
        part(speaker, speaker.role == Role::solution ? options_.solution_arguments : Words()),
        part(interactor, interactor_arguments), accepts);
  };
  const Dialogue first = talk(options_.trust);
  const bool stands = (!first.solution || of(speaker).stands(*first.solution)) &&
                      (!first.interactor || of(interactor).stands(*first.interactor));
  Dialogue dialogue = stands ? first : talk(Trust::fresh);
  of(speaker).hear_of(first.solution, dialogue.solution);
  of(interactor).hear_of(first.interactor, dialogue.interactor);
  all_fresh_ = all_fresh_ && dialogue.fresh;
  if (dialogue.solution) note(speaker, *dialogue.solution);
  if (dialogue.interactor) note(*programs.interactor, *dialogue.interactor);
  return dialogue;
}

}  // namespace stress
