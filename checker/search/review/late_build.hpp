#pragma once

#include "judge/programs/programs.hpp"
#include "os/background_job.hpp"

namespace stress {

// A second build of a program, made beside the search. It starts after a delay, so that an easy
// counterexample never shares the cores with it, and is abandoned if nobody waits for it.
class LateBuild {
 public:
  static constexpr Duration kUsualDelay = std::chrono::milliseconds(250);

  // Not on a worker's thread, whose one core the compiler would inherit.
  LateBuild(const Programs& programs, ProgramInRole& original, BuildRequest request, Duration delay);

  [[nodiscard]] ProgramInRole& original() const { return original_; }
  [[nodiscard]] bool is_over() const { return job_.is_over(); }

  void hurry() { job_.hurry(); }

  // Null if it does not build that way. Throws Cancelled on an interrupt.
  ProgramInRole* wait();

 private:
  ProgramInRole& original_;
  ProgramInRole* built_ = nullptr;
  os::BackgroundJob job_;
};

}  // namespace stress
