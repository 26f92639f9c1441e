#pragma once

#include "util/text.hpp"

namespace stress {

// Runs `stress ARGUMENTS...` and returns its exit status.
int run_command_line(const Words& arguments);

}  // namespace stress
