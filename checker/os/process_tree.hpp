#pragma once

#include <vector>

#include "os/process.hpp"

namespace stress::os {

std::vector<pid_t> children_of(pid_t pid);

// Whether a signal such as Ctrl-Z's has stopped the process.
bool is_stopped(pid_t pid);

// Signals every process below `root`, in whatever group or session.
void signal_descendants(pid_t root, int signal);

struct Snapshot {
  Duration cpu{};        // of the living processes, summed
  Bytes memory = 0;      // the largest resident size among them, now
  bool asleep = true;    // none of their main threads is running or waiting for a core
  bool stopped = false;  // one of them is stopped by a signal
};

// What a running process and its descendants have used.
Snapshot inspect_tree(pid_t root);

}  // namespace stress::os
