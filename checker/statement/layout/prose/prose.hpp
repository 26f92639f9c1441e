#pragma once

#include "statement/layout/mention.hpp"

namespace stress::statement::layout {

// What the sentences of the section on the input say. `forms` stand in for a repeated line that they leave
// open.
Wording prose_wording(const Sentences& sentences, const Terms& forms);

}  // namespace stress::statement::layout
