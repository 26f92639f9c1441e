#pragma once

#include "judge/programs/programs.hpp"

// What the machine does to a program is not the program's fault.
namespace stress {

bool says_it_cannot_start(std::string_view words, const Program& program);

// Why this failed run may have been stopped by the machine and not by the problem's limits, with the remedy.
std::optional<std::string> machine_fault(const Run& run, const ProgramInRole& program);

}  // namespace stress
