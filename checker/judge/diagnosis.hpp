#pragma once

#include "judge/judge.hpp"

namespace stress {

// What more runs on a solution's failing input reveal: undefined behaviour, with its file and line, and
// results that change from run to run. Empty if nothing.
std::string diagnose(const Failure& failure, Judge& judge);

// The gist of a sanitizer's or an assertion's report, such as "sol.cpp:4: signed integer overflow: ...".
// Empty if `errors` holds none.
std::string summarize_sanitizer(std::string_view errors, const Path& source);

}  // namespace stress
