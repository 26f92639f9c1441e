#pragma once

#include <cstdint>

namespace stress {

// What the values that are drawn at one place have in common. Steering, a format's styles and a validator
// that runs backwards each follow some of these, and take the others for `free`.
enum class Habit : std::uint8_t {
  // Those that steer a generator. Their order is part of what a seed means.
  free,
  highest,
  lowest,
  constant,
  bounds,       // the lowest or the highest
  near_bounds,  // within two of either
  narrow,       // a few neighbouring values: at the bottom, at the top or in between
  repeat,       // the same few values again and again
  echo,         // often a value that was just drawn anywhere, or its neighbour
  ascending,
  descending,
  rarely_bound,  // free, but for a bound now and then
  magnitude,     // as likely to be small as large

  // Those that need the values themselves, and not only their ranks.
  powers,  // of two and ten, and squares, give or take one
  round,
  widest,       // the lowest and the highest by turns along a line
  simplest,     // the nearest to 0
  alternating,  // the lowest and the highest by turns, along a list and from one list to the next
  equal,        // to the latest value that is in no list
  chain,        // each line leads on from the last: 1 2, 2 3 and so on
  chain_back,   // 2 1, 3 2 and so on

  // Those that may satisfy a validator.
  increasing,
  decreasing,
  distinct,  // a permutation, if the range is no wider than the list is long
  counting,  // the lowest, the next, and so on
  child,     // counting from the second lowest
  parent,    // below what `child` gives
  above_previous,
  below_previous,
  same_as,  // the latest value of its model
  digits,   // these two are for a letter that may be any
  capitals,
  borrowed,  // any of its pins
};

constexpr unsigned kSteeringHabits = static_cast<unsigned>(Habit::magnitude) + 1;

}  // namespace stress
