#pragma once

namespace stress::os {

// From now on SIGINT, SIGTERM and SIGHUP only set a flag, and a failed write is an error, not a signal.
void catch_interrupts();

bool interrupted();

// Sets an earlier interrupt aside while it lives, for work that must finish before we stop.
class DeferredInterrupt {
 public:
  DeferredInterrupt();
  DeferredInterrupt(const DeferredInterrupt&) = delete;
  DeferredInterrupt& operator=(const DeferredInterrupt&) = delete;
  ~DeferredInterrupt();

 private:
  bool pending_;
};

}  // namespace stress::os
