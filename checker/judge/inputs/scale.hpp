#pragma once

#include <span>

#include "format/format.hpp"

namespace stress {

// For each dimension, how far a case goes from its simplest value. Never more than its span.
using Scale = std::vector<std::uint64_t>;

// A seed's scale, which is part of what the seed means. Lengths are mostly short, and a longer one is rarer
// in proportion. Values have any magnitude, whatever the lengths.
Scale scale_of(std::uint32_t seed, std::span<const format::Dimension> dimensions);

}  // namespace stress
