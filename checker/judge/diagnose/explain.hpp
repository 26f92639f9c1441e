#pragma once

#include "judge/judgement.hpp"

namespace stress {

// What became of the run: "sol.cpp was killed by SIGFPE (an integer division by zero)".
std::string explain(const Run& run, const ProgramInRole& program);

// Blames a program, in its own role, for a run, unless the machine may be the cause. By default the message
// says how the run ended.
Finding blame(ProgramInRole& program, const Run& run, std::string message = "");

}  // namespace stress
