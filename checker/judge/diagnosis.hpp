#pragma once

#include "judge/judge.hpp"

namespace stress {

// What the two outputs alone suggest, such as a missing --tolerance. Empty if nothing.
std::string explain_mismatch(const Failure& failure, const Programs& programs);

// What a build with sanitizers reports on a case, such as "sol.cpp:4: signed integer overflow". Empty if
// nothing.
std::string sanitizer_finding(const Case& subject, ProgramInRole& checked, Judge& judge);
void warn_of_missing_sanitizers(const ProgramInRole& solution, Warnings& warnings);

// What more runs on a solution's failing input reveal: undefined behaviour, with its file and line, and
// results that change from run to run. Empty if nothing.
std::string diagnose(const Failure& failure, Judge& judge);

}  // namespace stress
