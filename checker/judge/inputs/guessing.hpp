#pragma once

#include "judge/programs/programs.hpp"

namespace stress {

// Guesses the form of an input from the samples, from what the reference reads (failing that, the first
// solution), and from what the validator accepts. The same samples and programs give the same guess. Throws a
// UsageError that says why there is none.
statement::Statement guess_format(const Words& samples, const Programs& programs);

}  // namespace stress
