#pragma once

#include "report/style.hpp"
#include "scaffold/new_problem.hpp"
#include "search/failure/faults.hpp"

namespace stress {

// Reports a command that could not finish.
void print_stop(const Result& stopped, bool json, bool events = false);

void print_created(const NewProblem& problem, const Path& root, bool json);

void print_warnings(const Words& warnings);

}  // namespace stress
