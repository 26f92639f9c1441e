#include "search/cost_meter.hpp"

namespace stress {
namespace {

constexpr int kCountingSlowdown = 4;

}  // namespace

CostMeter::CostMeter(Actor& solution, Judge& judge)
    : solution_(solution), judge_(judge), folder_(judge.cast().scratch()) {
  const Cast& cast = judge.cast();
  if (!solution.program.is_c_or_cpp() || cast.interactor != nullptr) return;
  try {
    counting_.program =
        cast.settings().languages.build({.source = solution.program.source, .count_blocks = true});
  } catch (const CompileError&) {
    return;
  }
  counting_.limits = solution.limits;
  counting_.limits.time *= kCountingSlowdown;
  runner_.emplace(counting_,
                  Wiring{.input = &input_,
                         .output = &output_,
                         .folder = folder_.path(),
                         .before_run = [this] { counter_->position = 0; },
                         .tape = counter_.descriptor(),
                         .reads = cast.settings().files.reads},
                  cast.warnings());
}

std::optional<Cost> CostMeter::measure() {
  const std::array solutions{&solution_};
  const Outcome outcome = judge_.judge_input({}, runner_ ? Contenders() : Contenders(solutions), Trust::fast);
  if (outcome.blame != Blame::solution) return std::nullopt;
  if (!runner_) return Cost{0, judge_.usage().cpu, !outcome.passed()};
  input_.assign(judge_.input());
  const Run run = runner_->run({}, Trust::fast, counting_.limits);
  return Cost{counter_->position, run.usage.cpu, !run.succeeded() || run.usage.cpu > solution_.limits.time};
}

}  // namespace stress
