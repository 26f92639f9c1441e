#pragma once

#include <vector>

#include "os/process.hpp"

namespace stress::os {

std::vector<pid_t> children_of(pid_t pid);

struct Snapshot {
  Duration cpu{};      // of the living processes, summed
  Bytes memory = 0;    // the largest resident size among them, now
  bool asleep = true;  // none of their main threads is running or waiting for a core
};

// What a running process and its descendants have used.
Snapshot inspect_tree(pid_t root);

}  // namespace stress::os
