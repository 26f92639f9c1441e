#pragma once

#include "statement/text/copying/page.hpp"

namespace stress::statement {

// How many times in a row the lines print each formula: 2 for "1≤n≤1051 \le n \le 10^5". Comparisons tell
// best; without any, letters such as "nn" do.
std::size_t count_copies(const Page& lines);

// Keeps, of each formula, the copy that says most.
Page without_copies(const Page& lines, std::size_t copies);

}  // namespace stress::statement
