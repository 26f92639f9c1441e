#pragma once

#include "statement/samples/draft.hpp"

namespace stress::statement::layout {

// Adds what all samples have in common and chance does not explain, as far as the draft stays sound.
void add_patterns(Draft& draft, const Columns& columns, const Words& samples);

}  // namespace stress::statement::layout
