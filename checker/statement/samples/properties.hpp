#pragma once

#include "statement/samples/draft.hpp"

namespace stress::statement::layout {

// Adds what all samples have in common, as far as the draft stays sound. Much of it may be chance.
void add_shared_properties(Draft& draft, const Columns& columns, const Words& samples);

}  // namespace stress::statement::layout
