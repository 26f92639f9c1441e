#include "search/seeds.hpp"

#include <random>

namespace stress {
namespace {

constexpr std::uint32_t kMultiplier = 0x2c1b3c6d;

constexpr std::uint32_t inverse(std::uint32_t odd) {
  std::uint32_t result = odd;
  for (int step = 0; step < 4; ++step) result *= 2 - odd * result;  // each step doubles the right bits
  return result;
}

// A bijection on 31 bits. The shift undoes itself, so the inverse multiplier gives the inverse.
constexpr std::uint32_t scramble(std::uint32_t x, std::uint32_t multiplier) {
  for (int round = 0; round < 2; ++round) x = ((x ^ (x >> 16)) * multiplier) & Seed::kLargest;
  return x ^ (x >> 16);
}

}  // namespace

SeedSequence::SeedSequence(Seed first) : start_(scramble(first.number, inverse(kMultiplier))) {}

Seed SeedSequence::operator[](std::uint64_t index) const {
  return {scramble((start_ + index) & Seed::kLargest, kMultiplier)};
}

Seed random_seed() { return {std::random_device()() & Seed::kLargest}; }

}  // namespace stress
