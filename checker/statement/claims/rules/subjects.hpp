#pragma once

#include "statement/claims/referents.hpp"
#include "statement/claims/rules/predicates.hpp"

// Rules for what a claim is about, and for where it holds.
namespace stress::statement {

struct Subject {
  Terms terms;
  bool is_named = false;  // by a formula, rather than by words
  bool is_grid = false;   // as a whole, rather than row by row
  bool is_vague = false;  // several lists, of which "distinct" could mean several things
};

// "$a$ and $b$", "the length of the string", "all heights", "the sum of $n$", "it".
std::optional<Subject> take_subject(Scan& scan, const Referents& referents);

// "A query of type 2", as a condition.
Yield take_typed_query(Scan& scan);

// "For each query of type 2", "for all $i$ such that $i < n$", "over all tests", as a condition.
Yield take_scope(Scan& scan);

}  // namespace stress::statement
