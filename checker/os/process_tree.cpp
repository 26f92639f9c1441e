#include "os/process_tree.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <csignal>
#include <ctime>

namespace stress::os {
namespace {

// Processes vanish as we look: a missing file reads as empty.
std::string read_entry(pid_t pid, std::string_view name) {
  return try_read_file(fmt::format("/proc/{}/{}", pid, name)).value_or("");
}

Duration cpu_time(pid_t pid) {
  clockid_t clock{};
  timespec time{};
  if (::clock_getcpuclockid(pid, &clock) == 0) ::clock_gettime(clock, &time);
  return std::chrono::seconds(time.tv_sec) + Duration(time.tv_nsec / 1000);
}

Bytes resident_size(pid_t pid) {
  const std::string pages = read_entry(pid, "statm");
  std::string_view fields = pages;
  take_token(fields);
  return to_number<Bytes>(take_token(fields)).value_or(0) * static_cast<Bytes>(::getpagesize());
}

// The main thread's, as a letter: R for running, T for stopped.
char state_of(pid_t pid) {
  const std::string status = read_entry(pid, "stat");
  const std::size_t name_end = status.rfind(") ");
  return name_end != std::string::npos ? status[name_end + 2] : '?';
}

std::vector<pid_t> children_of_thread(pid_t pid, std::string_view thread) {
  std::vector<pid_t> children;
  const std::string list = read_entry(pid, fmt::format("task/{}/children", thread));
  std::string_view rest = list;
  while (const auto child = to_number<pid_t>(take_token(rest))) children.push_back(*child);
  return children;
}

}  // namespace

std::vector<pid_t> children_of(pid_t pid) { return children_of_thread(pid, std::to_string(pid)); }

bool is_stopped(pid_t pid) { return state_of(pid) == 'T'; }

void signal_descendants(pid_t root, int signal) {
  std::error_code ignored;
  for (fs::directory_iterator thread(fmt::format("/proc/{}/task", root), ignored), end; thread != end;
       thread.increment(ignored)) {
    for (const pid_t child : children_of_thread(root, thread->path().filename().string())) {
      ::kill(child, signal);
      signal_descendants(child, signal);
    }
  }
}

Snapshot inspect_tree(pid_t root) {
  Snapshot snapshot;
  for (std::vector<pid_t> pending{root}; !pending.empty();) {
    const pid_t pid = pending.back();
    pending.pop_back();
    snapshot.cpu += cpu_time(pid);
    snapshot.memory = std::max(snapshot.memory, resident_size(pid));
    const char state = state_of(pid);
    snapshot.asleep = snapshot.asleep && state != 'R';
    snapshot.stopped = snapshot.stopped || state == 'T';
    for (const pid_t child : children_of(pid)) pending.push_back(child);
  }
  return snapshot;
}

}  // namespace stress::os
