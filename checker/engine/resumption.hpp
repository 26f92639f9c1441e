#pragma once

#include <atomic>
#include <optional>

#include "engine/engine.hpp"

namespace stress {

// Work before the first read that is shorter than this would not pay for a fork in each case.
Duration least_worth_skipping(const Program& program);

// The program's forking server, told to resume. It takes no arguments, as a program may have looked at them.
Server resuming_server(const Program& program);

// Whether a program's cases start from its first read. That is tried once, when all its runs have been slow;
// the server then measures how much comes before the read. All workers share it.
class Resumption {
 public:
  [[nodiscard]] bool is_on() const { return state_ == State::on; }

  // What each run has used before it resumes: nothing, until one has been made.
  [[nodiscard]] os::Usage skipped() const;

  void hear_of_warm(const Program& program, const Run& run);

  // Returns whether this call has turned it on. One `heavy` run is reason enough, as it never gets warm.
  bool consider(const Program& program, bool heavy);

  void give_up() { state_ = State::off; }

 private:
  enum class State { untried, on, off };

  std::atomic<State> state_ = State::untried;
  std::atomic<int> slow_runs_ = 0;
  std::atomic<Duration> cpu_{};
  std::atomic<Bytes> memory_ = 0;
};

}  // namespace stress
