#pragma once

#include <boost/dynamic_bitset.hpp>

#include "why/inquiry.hpp"

namespace stress::why {

using Rows = boost::dynamic_bitset<std::uint64_t>;

// Something that may be said of an input, in the notation's words.
struct Trait {
  std::string text;
  double cost = 0;  // 0 for the plainest, to about 3
  Rows rows;        // those that it is true of
};

// Each row fits the format, and the first fails. Bounds are taken from the failing rows that are `studied`.
std::vector<Trait> traits_of(std::span<const Example* const> rows, const Rows& studied,
                             const format::Format& format);

}  // namespace stress::why
