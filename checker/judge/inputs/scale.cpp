#include "judge/inputs/scale.hpp"

#include <bit>

#include "runtime/steering.hpp"

namespace stress {
namespace {

class Dice {
 public:
  explicit Dice(std::uint32_t seed) : state_(mix(seed + 0x5ca1eULL)) {}

  std::uint64_t below(std::uint64_t count) { return mix(++state_) % count; }

  std::uint64_t among(std::initializer_list<std::uint64_t> choices) {
    return choices.begin()[below(choices.size())];
  }

  std::uint64_t length() {
    constexpr std::uint64_t kRarest = 1 << 20;
    if (below(25) == 0) return 48 * kRarest / (1 + below(kRarest));
    return among({1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 7, 8, 9, 10, 12, 15, 20, 25, 32, 50, 100});
  }

  // Without lists there are few small inputs, and they would only repeat.
  std::uint64_t value(std::uint64_t widest, bool has_lists) {
    const std::uint64_t kind = below(20);
    if (kind < 5) return UINT64_MAX;
    if (kind < 9 || (!has_lists && kind < 18)) return UINT64_MAX >> (63 - below(std::bit_width(widest | 1)));
    if (kind < 11) return among({30, 100, 300, 1000});
    return kind < 15 ? among({6, 8, 10, 15, 20}) : among({1, 2, 2, 3, 4});
  }

 private:
  std::uint64_t state_;
};

}  // namespace

Scale scale_of(std::uint32_t seed, std::span<const format::Dimension> dimensions) {
  std::uint64_t widest = 0;
  bool has_lists = false;
  for (const format::Dimension& dimension : dimensions) {
    if (!dimension.is_length) widest = std::max(widest, dimension.span);
    has_lists = has_lists || (dimension.is_length && dimension.span > 0);
  }
  Dice dice(seed);
  const std::uint64_t length = dice.length();
  const std::uint64_t value = dice.value(widest, has_lists);
  // Values of one magnitude meet and tie; on their own, one can be large while another keeps a reference
  // quick.
  const bool values_differ = dice.below(4) == 0;
  Scale scale;
  for (const format::Dimension& dimension : dimensions) {
    std::uint64_t reach = dimension.is_length ? length : value;
    if (dimension.is_length && dice.below(3) == 0) reach = std::min(length, dice.length());
    if (!dimension.is_length && values_differ) reach = dice.value(dimension.span, has_lists);
    scale.push_back(std::min(reach, dimension.span));
  }
  return scale;
}

}  // namespace stress
