#pragma once

#include "guess/draft.hpp"

namespace stress::guess {

// Adds what all samples have in common and chance does not explain, as far as the draft stays sound.
void add_patterns(Draft& draft, const Columns& columns, const Words& samples);

}  // namespace stress::guess
