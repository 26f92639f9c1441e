#pragma once

#include <vector>

#include "shrink/trials.hpp"

// Picks without repeats, as Python's `sample` makes them: pick i takes the item at place i + value, and the
// item at place i fills the gap. So each value means something else once an earlier pick is gone.
namespace stress::shrink {

// The values that make the kept picks take the same items as before. With `closes_gaps`, the items of the
// others no longer exist, as in a permutation that gets shorter.
Values picks_without(const Values& picks, const std::vector<bool>& dropped, bool closes_gaps);

}  // namespace stress::shrink
