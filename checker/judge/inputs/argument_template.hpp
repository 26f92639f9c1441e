#pragma once

#include <cstdint>
#include <functional>

#include "util/text.hpp"

namespace stress {

// Returns a number in 0..max, for the range numbered `range` from the left.
using RangePicker = std::function<std::uint64_t(std::uint64_t max, std::uint32_t range)>;

// A generator's arguments for one run: each [LOW..HIGH] becomes a number, and the seed replaces {seed} or
// goes last. Throws a UsageError for an empty range.
Words fill_arguments(const Words& pattern, std::uint32_t seed, const RangePicker& pick);

}  // namespace stress
