#pragma once

#include "statement/formula/term.hpp"

// Sees the rule in "a_1 a_2 ... a_n", whether its items are values, terms of a sum, or groups of lines.
namespace stress::statement {

// Makes a run of each dots and the items around them. Throws Unreadable if some dots follow no rule.
Terms folded(Terms items);

// Makes a run of each three or more items that count up without dots, as in "a_1 a_2 a_3".
Terms rolled(const Terms& items);

// What a run repeats, at one value of its index.
Terms run_at(const Term& run, const Term& index);

// The name of a run's index depends on how deeply runs nest in it, so that equal runs compare equal.
std::string index_for(const Terms& body);

}  // namespace stress::statement
