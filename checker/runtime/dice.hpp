#pragma once

#include <cstdint>

namespace stress {

// SplitMix64's finalizer.
constexpr std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

// SplitMix64. What a seed prints must never change, so nothing here comes from <random>.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(mix(seed)) {}

  std::uint64_t word() { return mix(state_ += 0x9e3779b97f4a7c15); }
  std::uint64_t up_to(std::uint64_t max) { return scale(word(), max); }
  std::uint64_t below(std::uint64_t bound) { return up_to(bound - 1); }
  bool one_in(std::uint64_t times) { return below(times) == 0; }

  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(items.size())];
  }
  template <class Item, unsigned Count>
  const Item& pick(const Item (&items)[Count]) {
    return items[below(Count)];
  }

  // The same share of 0..max as the word is of all words.
  static std::uint64_t scale(std::uint64_t word, std::uint64_t max) {
    return static_cast<std::uint64_t>((static_cast<unsigned __int128>(max) + 1) * word >> 64);
  }

 private:
  std::uint64_t state_;
};

}  // namespace stress
