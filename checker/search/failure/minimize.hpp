#pragma once

#include "judge/judge.hpp"

namespace stress {

struct ShrinkProgress {
  std::size_t original_size = 0;
  std::size_t size = 0;
  std::uint64_t attempts = 0;
};

// Replaces a solution's failure by the smallest one with the same verdict that the budget allows, as a fresh
// process confirms it. The original input is kept in it. An interrupt keeps the best so far. No
// doubt is added, but for one about the input if `into_doubt`; a failure with fewer is taken instead if one
// turns up.
void minimize(Failure& failure, Judge& judge, bool into_doubt,
              const std::function<void(const ShrinkProgress&)>& on_progress);

}  // namespace stress
