#pragma once

#include "guess/witnesses.hpp"
#include "statement/samples/draft.hpp"

namespace stress::guess {

// Drops each property that the validator does not insist on, and moves each bound to where it objects.
void loosen(statement::layout::Draft& draft, const statement::layout::Columns& columns,
            const std::vector<statement::layout::SampleLines>& samples, Witnesses& witnesses);

}  // namespace stress::guess
