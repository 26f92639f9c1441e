#pragma once

#include <optional>

#include "engine/engine.hpp"
#include "os/process_tree.hpp"

namespace stress {

// Holds one run to its limits while it lasts. A run shorter than a tick costs no system call.
class Watchdog {
 public:
  static constexpr int kTickMilliseconds = 10;

  // A `shared` process has used CPU time before this run, which must not count.
  Watchdog(const Program& program, const Limits& limits, const os::Process& process, bool shared);

  // Call at least once a tick. Returns the limit that the run has passed, if any.
  std::optional<Ending> check(const os::MemoryFile* output);

  // How long the run has slept or been blocked.
  [[nodiscard]] Duration idleness() const { return idle_; }
  void forget_idleness() { idle_ = {}; }

  // The run as it was stopped for passing a limit.
  [[nodiscard]] Run stopped(Ending ending) const;

  // The run as it ended by itself, which may still have been past a limit.
  [[nodiscard]] Run ended(const os::Exit& exit, Bytes output_size, std::string errors) const;

 private:
  const Program& program_;
  Limits limits_;
  const os::Process& process_;
  Clock::time_point last_tick_ = Clock::now();
  std::optional<Duration> cpu_before_;
  os::Usage usage_;
  Duration idle_{};
  Duration stopped_{};  // how long it has been stopped by a signal, without a break
};

// Throws Cancelled, after killing the process, if nobody waits for its result any more.
void stop_if_cancelled(const Wiring& wiring, os::Process& process);

}  // namespace stress
