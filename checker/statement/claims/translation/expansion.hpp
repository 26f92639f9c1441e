#pragma once

#include "statement/claims/names.hpp"

// Rewrites a claim towards relations between single values. Everything here throws Unreadable.
namespace stress::statement {

// Replaces each call of each(), and each sum, count or length, by what it stands for.
Term expanded(Names& names, const Term& claim);

// The items of a list, with a run for each stretch of dots, and for "a_1, a_2, a_3" if that is all of a.
Terms gathered(Names& names, const Terms& items);

// a_i, for all of "a_1, ..., a_n"; a single term is itself.
Term element_of(Names& names, const Term& term);

// The two relations that give the range of a run's index.
Terms range_of(const Term& run);

// The relations that must all hold for a condition to hold.
Terms conjuncts_of(Names& names, const Term& condition);

// The characters that literals, digits, range() and dots stand for, in order.
std::string characters_of(const Terms& items);

}  // namespace stress::statement
