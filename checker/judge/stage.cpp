#include "judge/stage.hpp"

#include "judge/explain.hpp"

namespace stress {

Stage::Stage(const Cast& players, std::function<bool()> cancelled)
    : cast(players), cancelled_(std::move(cancelled)), folder_(players.scratch()) {}

void Stage::seat(Actor* actor, Wiring wiring) {
  if (actor == nullptr) return;
  wiring.folder = folder_.path() / std::to_string(runners_.size());
  wiring.cancelled = cancelled_;
  runners_.try_emplace(actor, *actor, std::move(wiring), cast.warnings());
}

void Stage::begin(Trust trust, const Haste& haste) {
  trust_ = trust;
  haste_ = haste;
  fresh_ = true;
}

Limits Stage::limits_of(const Actor& actor) const {
  Limits limits = actor.limits;
  if (cast.role_of(actor) == Blame::solution) {
    limits.time = std::min(limits.time, haste_.solution_time.value_or(limits.time));
  } else if (haste_.helpers && slowest_helper_.count() > 0) {
    limits.time = std::min(limits.time, 4 * slowest_helper_ + 20 * actor.program.start_up);
  }
  return limits;
}

void Stage::note(const Actor& actor, Run& run) {
  // A judge would still read a solution's output. Nothing can rest on half the work of any other program.
  if (run.lost_thread && run.succeeded() && cast.role_of(actor) != Blame::solution) run.code = 1;
  fresh_ = fresh_ && run.fresh;
  if (run.usage.cpu > slowest_helper_ && !haste_.helpers && cast.role_of(actor) != Blame::solution)
    slowest_helper_ = run.usage.cpu;
}

Run Stage::run(const Actor& actor, const Words& arguments, Trust trust) {
  Run result = runners_.at(&actor).run(arguments, trust, limits_of(actor));
  note(actor, result);
  return result;
}

Dialogue Stage::converse(const Actor& speaker, const Words& interactor_arguments, int accepting_code) {
  const auto part = [&](const Actor& actor, const Words& arguments) {
    return Interaction::Part{actor.program, runner(actor).wiring(), limits_of(actor), arguments};
  };
  if (!interaction_) interaction_.emplace();
  Dialogue dialogue =
      interaction_->run(part(speaker, {}), part(*cast.interactor, interactor_arguments), accepting_code);
  if (dialogue.solution) note(speaker, *dialogue.solution);
  if (dialogue.interactor) note(*cast.interactor, *dialogue.interactor);
  return dialogue;
}

Outcome Stage::failed(Actor& actor, const Run& run, std::string message) const {
  const Blame role = cast.role_of(actor);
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
