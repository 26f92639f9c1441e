#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

// What an input is drawn to try, beyond what its seed says. These are only proposals, so it stays valid.
namespace stress::format {

using Integers = std::vector<std::int64_t>;

// A list to fill. A string is one of places in its alphabet.
struct Blank {
  std::int64_t low = 0;
  std::int64_t high = 0;
  std::size_t count = 0;
  std::size_t ordinal = 0;  // how many were filled before it
};

// A construction that breaks a kind of program.
struct Attack {
  // Gives `count` values, or none if the attack does not fit.
  using Fill = std::function<Integers(const Blank&)>;

  Fill fill;
  Fill control;  // much the same, but harmless; it tells whether a failure is the attack's
  // If it has one, it is for the strings, or for the lists where there are none, and they should be just so
  // long. Otherwise it is for the lists, at full size.
  std::size_t length = 0;
  std::string advice;
};

struct Aim {
  std::uint64_t longest = UINT64_MAX;    // of an extreme input's lengths; of its values, if it has no lengths
  std::shared_ptr<const Attack> attack;  // for an extreme input
  std::shared_ptr<const Integers> constants;  // if set, even to none, values are numbers that matter
};

// A few related numbers within low..high: one of the constants with its neighbours, multiples, divisors or
// complements; or primes, their powers and products. All ranges get the same kind from one seed.
Integers numbers_that_matter(std::int64_t low, std::int64_t high, std::span<const std::int64_t> constants,
                             std::uint64_t seed);

}  // namespace stress::format
