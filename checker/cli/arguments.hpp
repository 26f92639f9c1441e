#pragma once

#include "cli/command.hpp"

namespace stress {

// Throws a UsageError that names the flag at fault. `--help` becomes the option "help".
Invocation parse_arguments(const Command& command, const Words& arguments);

// For someone who gave files without flags: the command that they most likely meant.
UsageError files_need_flags(std::string_view command, const Words& files);

std::string help_for(const Command& command);

}  // namespace stress
