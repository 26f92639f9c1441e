#pragma once

#include <span>
#include <vector>

#include "shrink/trials.hpp"

namespace stress::shrink {

// The number of steps in the shuffle that starts here, or 0. Steps may count up (C++) or down (Python).
std::size_t shuffle_length(std::span<const Draw> draws, std::size_t start);

// The steps that put the remaining items in the same order. The last mark is for the last item.
Values shuffle_without(std::span<const Draw> steps, const std::vector<bool>& dropped);

}  // namespace stress::shrink
