#pragma once

#include "problem/problem.hpp"

// Finding the programs of a problem that is in no workspace.
namespace stress {

// The sources in a folder that neither their names nor the settings give a role other than solution.
std::vector<Path> possible_solutions(const Path& folder, const Settings& settings);

// Those that the settings name, or else those that would be taken for the solution.
std::vector<Path> loose_solutions(const Settings& settings);

// The current folder, and then the solution's if that is another.
std::vector<Path> loose_folders(const Settings& settings);

// Whether the current folder has a generator of its own, or a solution with inputs of its own.
bool has_loose_problem(const Languages& languages, bool has_statement);

// Fills in what the settings do not name.
void find_loose_programs(Problem& problem, Solutions wanted);

// A plain check.* or checker.* may be someone's own loop, so it is not run unasked. Empty if there is none,
// or if the settings decide on the checker.
Path find_unused_checker(const Problem& problem);

}  // namespace stress
