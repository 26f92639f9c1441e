#pragma once

#include <stop_token>

namespace stress::os {

// From now on SIGINT, SIGTERM and SIGHUP only set a flag, and a failed write is an error, not a signal.
void catch_interrupts();

// From now on it is an interrupt too if the reader of this pipe or socket goes away.
void interrupt_when_unread(int fd);

// Whether the work in hand should stop: a signal came, or it is outdated.
bool interrupted();
void set_work_outdated(bool outdated);
void interrupt_this_thread_on(std::stop_token stop);

// Sets an earlier interrupt aside while it lives, for work that must finish before we stop.
class DeferredInterrupt {
 public:
  DeferredInterrupt();
  DeferredInterrupt(const DeferredInterrupt&) = delete;
  DeferredInterrupt& operator=(const DeferredInterrupt&) = delete;
  ~DeferredInterrupt();

 private:
  unsigned pending_;
};

}  // namespace stress::os
