#pragma once

#include "problem/problem.hpp"
#include "store/case.hpp"

// A statement and the stored cases.
namespace stress {

// The samples in the problem's statement, as stored cases.
std::vector<Case> samples_of(const Problem& problem);

// Throws a UsageError that names the constraint and the case, unless every sample and stored case satisfies
// the statement as it was read.
void check_reading(const ProblemStatement& statement, const Problem& problem);

}  // namespace stress
