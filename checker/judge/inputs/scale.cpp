#include "judge/inputs/scale.hpp"

#include <bit>

#include "runtime/dice.hpp"

namespace stress {
namespace {

std::uint64_t pick_length(Dice& dice) {
  constexpr std::uint64_t kRarest = 1 << 20;
  if (dice.one_in(25)) return 48 * kRarest / (1 + dice.below(kRarest));
  return dice.pick({1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 7, 8, 9, 10, 12, 15, 20, 25, 32, 50, 100});
}

// Without lists there are few small inputs, and they would only repeat.
std::uint64_t pick_value(std::uint64_t widest, bool has_lists, Dice& dice) {
  const std::uint64_t kind = dice.below(20);
  if (kind < 5) return UINT64_MAX;
  if (kind < 9 || (!has_lists && kind < 18))
    return UINT64_MAX >> (63 - dice.below(std::bit_width(widest | 1)));
  if (kind < 11) return dice.pick({30, 100, 300, 1000});
  return kind < 15 ? dice.pick({6, 8, 10, 15, 20}) : dice.pick({1, 2, 2, 3, 4});
}

}  // namespace

Scale scale_of(std::uint32_t seed, std::span<const format::Dimension> dimensions) {
  std::uint64_t widest = 0;
  bool has_lists = false;
  for (const format::Dimension& dimension : dimensions) {
    if (!dimension.is_length) widest = std::max(widest, dimension.span);
    has_lists = has_lists || (dimension.is_length && dimension.span > 0);
  }
  Dice dice(~std::uint64_t{seed});  // apart from those that draw the input
  const std::uint64_t length = pick_length(dice);
  const std::uint64_t value = pick_value(widest, has_lists, dice);
  // Values of one magnitude meet and tie; on their own, one can be large while another keeps a reference
  // quick.
  const bool values_differ = dice.below(4) == 0;
  Scale scale;
  for (const format::Dimension& dimension : dimensions) {
    std::uint64_t reach = dimension.is_length ? length : value;
    if (dimension.is_length && dice.below(3) == 0) reach = std::min(length, pick_length(dice));
    if (!dimension.is_length && values_differ) reach = pick_value(dimension.span, has_lists, dice);
    scale.push_back(std::min(reach, dimension.span));
  }
  return scale;
}

}  // namespace stress
