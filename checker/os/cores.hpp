#pragma once

#include <sched.h>

#include <vector>

namespace stress::os {

// The cores that this thread may run on, starting with the one it is on: two runs at once tend to start
// on different cores, and so stay out of each other's way.
std::vector<int> usable_cores();

// How many workers keep the machine busy: the usable cores, or fewer under a container's CPU quota.
unsigned default_jobs();

// From now on this thread, and the processes that it starts, get half the time of a rival for their core.
void give_way();

// Keeps this thread, and the processes that it starts meanwhile, on one core. There they take turns: one
// that is woken waits for its waker to block, which halves the context switches.
class CorePin {
 public:
  explicit CorePin(int core);
  CorePin(const CorePin&) = delete;
  CorePin& operator=(const CorePin&) = delete;
  ~CorePin();

 private:
  cpu_set_t before_{};
  int policy_before_ = ::sched_getscheduler(0);
};

}  // namespace stress::os
