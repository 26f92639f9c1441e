#pragma once

#include "judge/programs/programs.hpp"

namespace stress {

// Throws a UsageError unless there is a debugger for this source.
void require_debugger(const Path& source, const Settings& settings);

// Builds the program for debugging, and returns the command that opens it in its language's debugger with
// `input` on its stdin. That stops at the start, or if the program `crashes`, where it does.
os::Command debugger_command(ProgramInRole& program, const Programs& programs, std::string_view input,
                             bool crashes);

}  // namespace stress
