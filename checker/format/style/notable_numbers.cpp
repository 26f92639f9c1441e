#include <algorithm>
#include <cmath>

#include "format/aim.hpp"
#include "format/model/number.hpp"
#include "runtime/dice.hpp"

namespace stress::format {
namespace {

using Candidates = std::vector<__int128_t>;

std::int64_t root_of(std::int64_t value, int degree) {
  return static_cast<std::int64_t>(std::pow(static_cast<long double>(value) + 0.25L, 1.0L / degree));
}

std::int64_t prime_up_to(std::int64_t top) {
  while (top > 2 && !is_prime(top)) --top;
  return top;
}

// Small primes come more than once, as in 720,720.
__int128_t with_many_divisors(std::int64_t top) {
  __int128_t product = 1;
  for (const int prime : {2, 3, 2, 5, 2, 3, 7, 11, 2, 13, 3, 17, 5, 19, 2, 23, 7, 29, 2, 31, 3, 37, 41}) {
    if (product * prime <= top) product *= prime;
  }
  return product;
}

Candidates of_primes(std::int64_t top, Dice& dice) {
  const std::int64_t root = prime_up_to(root_of(top, 2));
  const __int128_t cube_root = prime_up_to(root_of(top, 3));
  const __int128_t square = __int128_t{root} * root;
  const __int128_t product = __int128_t{root} * prime_up_to(root - 1);
  const Candidates kinds[] = {{prime_up_to(top)},
                              {prime_up_to(top), square, product},
                              {square, square - 1, square + 1, root},
                              {cube_root * cube_root * cube_root, cube_root * cube_root * 2, product},
                              {with_many_divisors(top)}};
  return dice.pick(kinds);
}

Candidates of_constant(std::int64_t constant, std::int64_t high, Dice& dice) {
  const __int128_t whole = constant;
  const __int128_t multiple = high / whole * whole;
  const __int128_t part = dice.one_in(2) ? 1 : dice.up_to(constant);
  std::int64_t divisor = std::min<std::int64_t>(root_of(constant, 2), 1000);
  while (constant % divisor != 0) --divisor;
  const Candidates kinds[] = {{whole},
                              {whole - 1, whole, whole + 1},
                              {whole - 1, 1 - whole, whole, -whole},
                              {whole, 2 * whole, multiple, multiple - 1, multiple + 1},
                              {part, whole - part},
                              {whole / 2, whole - whole / 2, whole / 2 + 1},
                              {divisor, whole / divisor}};
  return dice.pick(kinds);
}

}  // namespace

Integers numbers_that_matter(std::int64_t low, std::int64_t high, std::span<const std::int64_t> constants,
                             std::uint64_t seed) {
  Dice dice(seed);
  Integers numbers;
  const auto keep = [&](const Candidates& candidates) {
    for (const __int128_t candidate : candidates) {
      if (low <= candidate && candidate <= high) numbers.push_back(static_cast<std::int64_t>(candidate));
    }
  };
  if (!constants.empty() && !dice.one_in(4)) {
    if (const std::int64_t constant = dice.pick(constants); constant > 0)
      keep(of_constant(constant, high, dice));
  }
  if (numbers.empty() && high >= 2) keep(of_primes(high, dice));
  return numbers;
}

}  // namespace stress::format
