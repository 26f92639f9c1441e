#include "search/deadline.hpp"

namespace stress {
namespace {

// The search and the three steps of a review each get one.
constexpr Duration kMoment = std::chrono::milliseconds(500);

}  // namespace

Deadline::Deadline(std::optional<Duration> time, Duration run_limit) : run_limit_(run_limit) {
  if (time) end_ = Clock::now() + *time;
}

void Deadline::postpone(Duration time) {
  if (end_) *end_ += time;
}

Budget Deadline::bound(Budget budget) const {
  if (!end_ || !budget.time || budget.last_call) return budget;
  budget.time = std::min(*budget.time, left());
  budget.last_call = left() + kMoment;
  return budget;
}

std::optional<Duration> Deadline::last_call_of_a_step() const {
  return end_ ? std::optional(std::max(left(), Duration()) / 4 + kMoment) : std::nullopt;
}

bool Deadline::affords(Duration work) const {
  return !end_ || work <= std::max(kMoment, left() + 2 * run_limit_ + kMoment);
}

}  // namespace stress
