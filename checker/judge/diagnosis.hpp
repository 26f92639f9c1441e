#pragma once

#include "judge/judge.hpp"

namespace stress {

// What the two outputs alone suggest, such as a missing --tolerance. Empty if nothing.
std::string explain_mismatch(const Failure& failure, const Programs& programs);

// How to judge a solution's build with sanitizers, and what that build then reported, such as "sol.cpp:4:
// signed integer overflow". Empty if nothing.
Terms sanitized_terms(const ProgramInRole& solution);
std::string sanitizer_finding(const Judgement& checked);
void warn_of_missing_sanitizers(const ProgramInRole& solution, Warnings& warnings);

// What more runs on a solution's failing input reveal: undefined behaviour, with its file and line, and
// results that change from run to run. Empty if nothing.
std::string diagnose(const Failure& failure, Judge& judge);

}  // namespace stress
