#pragma once

#include <condition_variable>
#include <future>
#include <thread>

#include "judge/programs.hpp"

namespace stress {

// A second build of a program, made beside the search. It starts after a delay, so that an easy
// counterexample never shares the cores with it, and is abandoned if nobody waits for it.
class LateBuild {
 public:
  static constexpr Duration kUsualDelay = std::chrono::milliseconds(250);

  // Not on a worker's thread, whose one core the compiler would inherit.
  LateBuild(const Programs& programs, ProgramInRole& original, BuildRequest request, Duration delay);

  [[nodiscard]] ProgramInRole& original() const { return original_; }
  [[nodiscard]] bool is_over() const { return built_.wait_for(Duration()) == std::future_status::ready; }

  void hurry();

  // Null if it does not build that way. Throws Cancelled on an interrupt.
  ProgramInRole* wait();

 private:
  ProgramInRole& original_;
  std::mutex mutex_;
  std::condition_variable_any alarm_;
  bool is_wanted_ = false;
  std::shared_future<ProgramInRole*> built_;
  std::jthread builder_;
};

}  // namespace stress
