#pragma once

#include "search/pool.hpp"

namespace stress {

// When a search is to end, and what may still be done around then. A program is never stopped for it, as that
// could hide a hang: only drawing is. Without a time, everything may be done.
class Deadline {
 public:
  Deadline() = default;
  // So long from now. `run_limit` is the solutions' time limit.
  Deadline(std::optional<Duration> time, Duration run_limit);

  // By time that is no part of the search: that of a failure, or of waiting for a build.
  void postpone(Duration time);

  // Does the work, and postpones by what it took.
  template <class Work>
  auto excuse(const Work& work) {
    const auto start = Clock::now();
    auto result = work();
    postpone(since(start));
    return result;
  }

  // A budget that has a time ends by the deadline, and its fewest cases soon after. One that has its own last
  // call stays as it is.
  [[nodiscard]] Budget bound(Budget budget) const;

  // For one step of the review of a pass, which has a little however late it is.
  [[nodiscard]] std::optional<Duration> last_call_of_a_step() const;

  [[nodiscard]] Duration left() const { return end_ ? -since(*end_) : Duration(); }  // negative once past
  [[nodiscard]] bool is_past() const { return left() < Duration(); }

  // Whether work of this length would end within two runs at their limits, and a moment, of the deadline.
  // Brief work is always afforded.
  [[nodiscard]] bool affords(Duration work) const;

 private:
  std::optional<Clock::time_point> end_;
  Duration run_limit_{};
};

}  // namespace stress
