#pragma once

#include <optional>

#include "util/units.hpp"

// The hard limits that this process inherited, and that no program of ours can pass. Empty if unlimited.
namespace stress::os {

std::optional<Bytes> largest_stack();          // ulimit -s
std::optional<Bytes> largest_file();           // ulimit -f
std::optional<Bytes> largest_address_space();  // ulimit -v
std::optional<Duration> longest_cpu_time();    // ulimit -t

}  // namespace stress::os
