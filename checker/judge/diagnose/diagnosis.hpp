#pragma once

#include "judge/judge.hpp"

namespace stress {

// What the two outputs alone suggest, such as a missing --tolerance. Empty if nothing.
std::string explain_mismatch(const Failure& failure, const Programs& programs);

// The known attack that an input was drawn by, and its cure, if the solution passes the attack's control. It
// needs the failure as it was found.
std::string name_attack(const Failure& failure, Judge& judge);

// All that a build with sanitizers writes to stderr on that case, if it fails there.
std::string sanitizer_report(const Failure& failure, ProgramInRole& solution, Judge& judge);

// What more runs on a solution's failing input reveal: undefined behaviour, with its file and line, and
// results that change from run to run. Empty if nothing.
std::string diagnose(const Failure& failure, Judge& judge);

}  // namespace stress
