#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <system_error>

#include "util/units.hpp"

// The inherited limits that no program of ours can pass; empty if unlimited. For the stack and files, which
// we set for each program, these are the hard limits. The other two reach programs as they are.
namespace stress::os {

std::optional<Bytes> largest_stack();           // ulimit -s
std::optional<Bytes> largest_file();            // ulimit -f
std::optional<Bytes> largest_address_space();   // ulimit -v
std::optional<Duration> longest_cpu_time();     // ulimit -t
std::optional<std::uint64_t> most_processes();  // of the user, threads included
std::optional<std::uint64_t> most_descriptors();

// The lack of disk space, descriptors or processes of which a program's message complains.
std::optional<std::error_code> shortage_in(std::string_view message);

}  // namespace stress::os
