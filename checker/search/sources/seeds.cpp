#include "search/sources/seeds.hpp"

#include <random>

#include "os/environment.hpp"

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

SeedSequence::SeedSequence(Seed first, bool steers) : first_(first), steers_(steers) {
  const std::uint64_t counter = scramble(first.number, inverse(kMultiplier));
  start_ = first.steered ? 3 * counter + 2 : 3 * (counter / 2) + counter % 2;
}

Seed SeedSequence::operator[](std::uint64_t index) const {
  const auto seed = [](std::uint64_t counter, bool steered) {
    return Seed{scramble(counter & Seed::kLargest, kMultiplier), steered};
  };
  const auto plain_before = [](std::uint64_t place) { return 2 * (place / 3) + place % 3; };
  if (index == 0) return first_;
  if (!steers_) return seed(plain_before(start_ + 1) + index - 1, false);
  const std::uint64_t place = start_ + index;
  return place % 3 == 2 ? seed((place / 3) & (Seed::kLargest / 2), true) : seed(plain_before(place), false);
}

Seed random_seed() {
  const std::string fixed = os::environment_variable("STRESS_SEED");
  if (fixed.empty()) return {std::random_device()() & Seed::kLargest};
  try {
    return Seed::parse(fixed);
  } catch (const UsageError& error) {
    throw UsageError("STRESS_SEED: {}", error.what());
  }
}

}  // namespace stress
