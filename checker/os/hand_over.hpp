#pragma once

#include "os/process.hpp"

namespace stress::os {

// Becomes the command, which keeps our terminal, our descriptors and our environment under its own.
[[noreturn]] void hand_over(const Command& command);

}  // namespace stress::os
