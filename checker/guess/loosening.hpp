#pragma once

#include "guess/draft.hpp"
#include "guess/witnesses.hpp"

namespace stress::guess {

// Drops each property that the validator does not insist on, and moves each bound to where it objects.
void loosen(Draft& draft, const Columns& columns, const std::vector<Sample>& samples, Witnesses& witnesses);

}  // namespace stress::guess
