#pragma once

#include "judge/compare/compare.hpp"

namespace stress {

// Compares the lines, or the tokens, as multisets. A difference holds the first of each side that found no
// partner.
std::optional<Difference> compare_unordered(std::string_view expected, std::string_view actual,
                                            const Comparison& rules);

}  // namespace stress
