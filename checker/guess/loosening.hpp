#pragma once

#include "guess/witnesses.hpp"
#include "statement/samples/draft.hpp"

namespace stress::guess {

// Moves each bound to where the validator objects.
void loosen(statement::layout::Draft& draft, const statement::layout::Columns& columns,
            const std::vector<statement::layout::SampleLines>& samples, Witnesses& witnesses);

}  // namespace stress::guess
