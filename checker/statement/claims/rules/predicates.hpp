#pragma once

#include "statement/claims/rules/amounts.hpp"

// Rules for what words say of a subject. Each yields a claim (translation.hpp) in which `it` is that subject.
namespace stress::statement {

// "Lowercase letters and `?`", as a set.
Yield take_alphabet(Scan& scan);
// "Is even", "consisting of digits", "does not exceed $n$", "of length 5".
Yield take_predicate(Scan& scan);

}  // namespace stress::statement
