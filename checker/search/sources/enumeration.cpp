#include "search/sources/enumeration.hpp"

#include <algorithm>
#include <utility>

namespace stress {
namespace {

constexpr std::uint64_t kTriedOfWideRange = 3;  // and the highest

}  // namespace

std::optional<std::uint64_t> Enumeration::next_value(const Draw& draw) {
  if (draw.kind == Draw::Kind::seed || draw.value >= draw.max) return std::nullopt;
  if (is_covered(draw)) return draw.value + 1;
  (draw.kind == Draw::Kind::raw ? met_unknown_range_ : met_wide_range_) = true;
  return draw.value + 1 < kTriedOfWideRange ? draw.value + 1 : draw.max;
}

bool Enumeration::advance(std::span<const Draw> draws, bool ended) {
  std::size_t position = std::min(draws.size(), length_);
  if (draws.size() > length_) {
    const std::size_t later = ended ? draws.size() : length_ + 1;
    next_length_ = std::min(later, next_length_.value_or(later));
    // The last change made the tape too long, and a higher value there most likely does too. It is only put
    // off: the last round puts off nothing.
    if (ended) position = values_.empty() ? 0 : std::min(position, values_.size() - 1);
  }
  while (position-- > 0) {
    const auto value = next_value(draws[position]);
    if (!value) continue;
    values_.resize(position + 1);
    std::transform(draws.begin(), draws.begin() + std::ssize(values_), values_.begin(),
                   [](const Draw& draw) { return draw.value; });
    values_.back() = *value;
    return true;
  }
  if (!next_length_) return false;
  length_ = *std::exchange(next_length_, std::nullopt);
  values_.clear();
  return true;
}

}  // namespace stress
