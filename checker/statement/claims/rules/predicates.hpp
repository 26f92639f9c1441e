#pragma once

#include "statement/claims/lexemes.hpp"

// Rules for what words say of a subject. Each yields a claim (translation.hpp) in which `it` is that subject.
namespace stress::statement {

using Yield = std::optional<Term>;

Term subject_term();
Term conjunction(const Term& left, const Term& right);
Term for_each(const Terms& subjects, const Term& predicate);
Yield negation_of(const Term& claim);

// "At most 5", "between 1 and $n$", "5 or more".
Yield take_limit(Scan& scan);
// A limit, or "exactly two", or "once".
Yield take_amount(Scan& scan);
// "Lowercase letters and `?`", as a set.
Yield take_alphabet(Scan& scan);
// "Is even", "consisting of digits", "does not exceed $n$", "of length 5".
Yield take_predicate(Scan& scan);

}  // namespace stress::statement
