#pragma once

#include "engine/runner.hpp"
#include "problem/verdict.hpp"

namespace stress {

// The verdict for a solution whose run did not succeed.
Verdict verdict_for(const Run& run);

// What became of the run: "sol.cpp was killed by SIGFPE (an integer division by zero)".
std::string explain(const Run& run, const Actor& actor, Blame role);

}  // namespace stress
