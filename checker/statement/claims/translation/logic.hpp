#pragma once

#include <optional>

#include "statement/claims/names.hpp"

// Readings and rewritings of a claim that need no knowledge of the layout.
namespace stress::statement {

Terms with_more(Terms terms, const Terms& more);

// Of a relation between small numbers.
std::optional<bool> truth_of(const Term& condition);

// The values in "x = 1, 2", "x in {1, 2}" and "x = 1 or x = 2", if `subject` is x.
Terms choices_in(const Term& claim, const Term& subject);

// "a != b or c != d" as "(a, c) != (b, d)".
Term as_inequality(const Term& claim);

Term parity_of(const Term& claim);

}  // namespace stress::statement
