#pragma once

#include "judge/programs/programs.hpp"

// Where new cases come from when a problem has neither a generator nor a statement.
namespace stress {

bool will_guess(const Problem& problem);

// The problem's validator, if it may be run backwards and the user has not asked for anything else.
bool has_reversible_validator(const Problem& problem);

bool may_make_cases(const Problem& problem);

// The inputs of the smaller stored cases.
std::vector<std::string> sample_inputs(const Problem& problem);

}  // namespace stress
