#pragma once

#include <sys/types.h>

#include <string_view>

#include "os/fd.hpp"

namespace stress::os {

// Starts this executable again with one argument, in a process group of its own, with `input` as its stdin.
// The caller reaps it.
pid_t launch_self(std::string_view argument, const Fd& input);

}  // namespace stress::os
