#pragma once

#include "problem/problem.hpp"

// Finding by their names the files that go with a loose solution. One that is named after the solution comes
// first. One with a plain name, such as gen.py, is refused with a UsageError among several problems.
namespace stress {

// Fills in the programs that the settings do not name.
void find_loose_programs(Problem& problem, Solutions wanted);

// The statement that lies there, unless it may be another problem's.
std::optional<Path> statement_beside(const Problem& problem);

// A plain check.* or checker.* may be someone's own loop, so it is not run unasked. Empty if there is none,
// or if the settings decide on the checker.
Path find_unused_checker(const Problem& problem);

}  // namespace stress
