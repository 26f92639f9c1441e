#pragma once

#include "search/search.hpp"

namespace stress {

// Searches for each standing solution's slowest input in turn, on every worker. Each gets the budget's cases,
// and they share its time. An interrupt ends the search, and what it has found is still in the result.
void find_worst(Search& search, Seed seed, const Budget& budget);

// Warns if a solution was found within its limits on inputs far below the problem's.
void warn_of_small_sizes(Search& search);

}  // namespace stress
