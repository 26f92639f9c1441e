#pragma once

#include "search/pool.hpp"
#include "search/result.hpp"

namespace stress {

// Searches for every solution's slowest input, in parallel. Each gets the budget's cases, and they share its
// time. An interrupt ends the search, and what it has found is still returned.
Result find_worst(const Cast& cast, const Budget& budget,
                  const std::function<void(const Progress&)>& on_progress);

}  // namespace stress
