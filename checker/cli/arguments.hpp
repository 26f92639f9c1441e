#pragma once

#include "cli/command.hpp"

namespace stress {

// Throws a UsageError that names the flag at fault. `--help` becomes the option "help".
Invocation parse_arguments(const Command& command, const Words& arguments);

std::string help_for(const Command& command);

}  // namespace stress
