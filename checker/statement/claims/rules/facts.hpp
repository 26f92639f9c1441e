#pragma once

#include "statement/claims/rules/subjects.hpp"

namespace stress::statement {

// A relation, a subject with what is said of it, a count of values, "no two are alike"; or several of them
// joined by "or". A subject becomes the topic.
Yield take_fact(Scan& scan, Referents& referents);

}  // namespace stress::statement
