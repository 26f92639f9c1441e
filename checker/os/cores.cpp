#include "os/cores.hpp"

#include <unistd.h>

#include <algorithm>
#include <tuple>

#include "os/files.hpp"

namespace stress::os {
namespace {

constexpr sched_param kNoPriority{};

}  // namespace

std::vector<int> usable_cores() {
  cpu_set_t allowed{};
  ::sched_getaffinity(0, sizeof allowed, &allowed);
  const int current = std::max(::sched_getcpu(), 0);
  std::vector<int> cores{current};
  for (int step = 1; step < CPU_SETSIZE; ++step) {
    const int core = (current + step) % CPU_SETSIZE;
    if (CPU_ISSET(core, &allowed)) cores.push_back(core);
  }
  return cores;
}

unsigned default_jobs() {
  const auto cores = static_cast<unsigned>(usable_cores().size());
  const std::string limit = try_read_file("/sys/fs/cgroup/cpu.max").value_or("");
  std::string_view fields = limit;
  const auto quota = to_number<unsigned>(take_token(fields));
  const auto period = to_number<unsigned>(take_token(fields));
  return quota && period ? std::clamp((*quota + *period - 1) / *period, 1U, cores) : cores;
}

// On Linux, each thread has its own nice value.
void give_way() { std::ignore = ::nice(3); }

CorePin::CorePin(int core) {
  ::sched_getaffinity(0, sizeof before_, &before_);
  cpu_set_t only{};
  CPU_SET(core, &only);
  ::sched_setaffinity(0, sizeof only, &only);
  if (policy_before_ == SCHED_OTHER) ::sched_setscheduler(0, SCHED_BATCH, &kNoPriority);
}

CorePin::~CorePin() {
  ::sched_setaffinity(0, sizeof before_, &before_);
  if (policy_before_ == SCHED_OTHER) ::sched_setscheduler(0, SCHED_OTHER, &kNoPriority);
}

}  // namespace stress::os
