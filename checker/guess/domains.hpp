#pragma once

#include "guess/draft.hpp"

namespace stress::guess {

// Names each variable, and gives it a kind and bounds that stay close to what the samples show.
Draft draft_of(const Layout& layout, const Columns& columns, const Words& given_names = {});

}  // namespace stress::guess
