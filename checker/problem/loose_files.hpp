#pragma once

#include "problem/settings.hpp"

// Finding the solution of a problem that is in no workspace.
namespace stress {

// The sources in a folder that neither their names nor the settings give a role other than solution.
std::vector<Path> possible_solutions(const Path& folder, const Settings& settings);

// Those that the settings name, or else those that would be taken for the solution.
std::vector<Path> loose_solutions(const Settings& settings);

// The current folder, and then the solution's if that is another.
std::vector<Path> loose_folders(const Settings& settings);

// Whether the current folder has a generator of its own, or a solution with inputs of its own.
bool has_loose_problem(const Languages& languages, bool has_statement);

// The one to judge when none is named. Throws a UsageError if that is unclear.
Path find_loose_solution(const Settings& settings);

// A source in the folder that is evidently not for the problem of the solutions that the settings name.
std::optional<Path> source_of_another_problem(const Path& folder, const Settings& settings);

}  // namespace stress
