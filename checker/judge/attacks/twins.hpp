#pragma once

#include <array>
#include <optional>

#include "format/aim.hpp"

namespace stress {

// Two rows of zeros and ones with one polynomial hash, whichever two letters stand for those, and whatever
// both have before and after them.
using Twins = std::array<format::Integers, 2>;

constexpr std::size_t kThueMorseLength = 1024 + 2 * 64;

// For any base modulo 2^64, at kThueMorseLength. Shorter ones, from 128, do for an odd base modulo 2^32.
Twins thue_morse_twins(std::size_t longest);

// By a birthday search, for `hash = (hash * base + letter) % modulus`. Reversed, they are for rising powers.
std::optional<Twins> birthday_twins(std::uint64_t base, std::uint64_t modulus);

// Where they go: in every other string; in the halves of each; or there as a false palindrome.
enum class Placing : std::uint8_t { apart, joined, mirrored };

format::Integers place_twins(const Twins& twins, Placing placing, const format::Blank& blank);

// With both ends of the second changed, so that their hashes differ.
Twins estranged(Twins twins);

}  // namespace stress
