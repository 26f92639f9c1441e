#pragma once

#include "engine/runner.hpp"
#include "os/background_job.hpp"

namespace stress {

// Builds the optimized program for a helper that started as a draft, and puts it in the draft's place. The
// helper's commands name a link, so nothing that the workers read has to change.
class Replacement {
 public:
  // An easy counterexample is found and shrunk by then.
  static constexpr Duration kDelay = std::chrono::seconds(1);

  Replacement(Runnable& helper, const Path& link, std::function<Program()> build);

  [[nodiscard]] bool is_over() const { return job_.is_over(); }
  void hurry() { job_.hurry(); }

  // False if the draft has to stay. Throws Cancelled on an interrupt.
  bool wait();

  // Whether only the lack of optimization may have ended a run: it is slower, and its stack frames are
  // larger.
  static bool may_mend(const Run& run);

 private:
  void replace(const Program& better);

  Runnable& helper_;
  Path link_;
  bool is_replaced_ = false;
  os::BackgroundJob job_;
};

}  // namespace stress
