#pragma once

#include "judge/programs/runners.hpp"

namespace stress {

// Such as "sol.cpp:4: signed integer overflow: ...". Empty if `errors` holds no sanitizer's report.
std::string summarize_sanitizer(std::string_view errors, const Path& source);

// Whether a second build of it can look for undefined behaviour.
bool may_sanitize(const ProgramInRole& solution, const Programs& programs);

// What that build reports on `runners.input`. The solution's own output stays as it is.
Outcome run_sanitized(ProgramInRole& solution, Runners& runners);

}  // namespace stress
