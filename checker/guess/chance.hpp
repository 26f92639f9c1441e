#pragma once

#include "statement/samples/draft.hpp"

namespace stress::guess {

// Whether the samples would often have a property if their values had been drawn from the draft's bounds at
// random. Their counts stay as they are.
bool chance_explains(const std::string& property, statement::layout::Draft draft,
                     const statement::layout::Columns& columns,
                     const std::vector<statement::layout::SampleLines>& samples);

}  // namespace stress::guess
