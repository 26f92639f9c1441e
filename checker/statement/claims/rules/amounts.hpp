#pragma once

#include "statement/claims/rules/claims.hpp"

// Rules for values, and for the words that say how much a subject is.
namespace stress::statement {

Yield take_value(Scan& scan);
// A value, or "the length of $s$", or "that of $s$".
Yield take_operand(Scan& scan);
// "At most 5", "between 1 and $n$", "5 or more".
Yield take_limit(Scan& scan);
// A limit, or "exactly two", or "once".
Yield take_amount(Scan& scan);

}  // namespace stress::statement
