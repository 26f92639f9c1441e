#pragma once

#include "guess/draft.hpp"

namespace stress::guess {

// What a statement in any language says in formulas.
struct Inequalities {
  Words names;                // in the order in which its section on the input brings them up
  std::vector<Words> chains;  // a term, then "<" or "<=" and a term, and so on; a term may be "N, M"
};

Inequalities inequalities_in(std::string_view statement);

// For a draft whose first variables have those names. Nothing if a sample disagrees.
std::optional<Draft> bounded_by(const Inequalities& inequalities, Draft draft, const Words& samples);

}  // namespace stress::guess
