#pragma once

#include "problem/problem.hpp"
#include "store/pairing.hpp"
#include "util/warnings.hpp"

namespace stress {

// Warns of whatever a pass on these stored cases and generated ones would leave unchecked. Throws a
// UsageError if there is nothing to judge.
void check_for_gaps(const Problem& problem, const std::vector<StoredCase>& stored, Warnings& warnings);

// Throws a UsageError that teaches the remedy, unless something can make new cases.
void require_new_cases(const Problem& problem);

// A solution that is the reference, or a copy of it, proves nothing by agreeing with it.
void warn_of_own_reference(const Problem& problem, Warnings& warnings);

// Whether all that there is to judge are the samples of a statement that could not be read. Passing them is
// no pass: the command then calls `require_new_cases`.
bool has_only_samples(const Problem& problem, const std::vector<StoredCase>& stored);

}  // namespace stress
