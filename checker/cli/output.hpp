#pragma once

#include <functional>

#include "report/style.hpp"
#include "scaffold/new_problem.hpp"
#include "search/result.hpp"

namespace stress {

// Runs `work`. If it throws, the result says who is to blame, or that it was interrupted.
Result catch_faults(const std::function<void()>& work);

// Reports a command that could not finish.
void print_stop(const Result& stopped, bool json);

void print_created(const NewProblem& problem, const Path& root, bool json);

void print_warnings(const Words& warnings);

}  // namespace stress
