#include "search/seeded_cases.hpp"

namespace stress {

std::optional<Task> SeededCases::next(Judge& /*judge*/) {
  // A steered case that makes a program hang costs as much as hundreds of others.
  constexpr auto kGrace = std::chrono::milliseconds(500);
  Task task{Case::of(seeds_[next_++])};
  if (!task.subject.seed->steered) return task;
  if (wasted_ > kGrace + spent_ / 5) {
    ++skipped_;
    return std::nullopt;
  }
  task.subject.validity = Validity::doubtful;
  task.terms.hurried = true;
  return task;
}

void SeededCases::hear(const Task& /*task*/, const Judgement& judgement, Triage fate) {
  spent_ += judgement.elapsed;
  if (fate == Triage::drop) wasted_ += judgement.elapsed;
}

}  // namespace stress
