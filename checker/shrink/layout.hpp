#pragma once

#include <cstddef>
#include <map>
#include <tuple>
#include <vector>

#include "shrink/trials.hpp"

namespace stress::shrink {

// The positions of the draws that one site makes after a count. Each shuffle is apart, by its number.
using Column = std::vector<std::size_t>;
using ColumnKey = std::tuple<std::uint32_t, Draw::Kind, std::size_t>;

// What becomes of a column when its count is one lower.
struct Response {
  std::size_t lost_draws = 0;
  bool bound_follows = false;  // its first bound is one lower too
};
using Responses = std::map<ColumnKey, Response>;

// A guess at which draws belong to each of the elements that one draw counts.
struct Layout {
  static constexpr std::ptrdiff_t kNone = -1;

  std::size_t count = 0;  // the position of the count
  std::size_t elements = 0;
  std::vector<std::ptrdiff_t> owner;     // for each draw, its element
  std::vector<std::ptrdiff_t> referent;  // for each draw, the element that its value seems to name
  std::vector<Column> picks;             // columns that seem to pick one item an element, without repeats
};

enum class Guess {
  records,     // elements follow one another, each starting with a like draw: the tests of an input
  columns,     // each site draws a fixed number of times an element: arrays, edges, shuffles
  same_arrays  // one site draws several whole arrays, one after another
};

// Has no elements if the guess does not fit. The count must be above zero. May run the generator once, to
// renew the count's `responses`; a long tape makes do with those that it has.
Layout guess_layout(Trials& trials, std::size_t count, Guess guess, Responses& responses);

// The tape without the marked elements and with the count lowered to match. With `renumber`, references to
// the other elements follow them, shuffles leave them in the same order, and picks take the same items.
Values drop_elements(const Draws& draws, const Layout& layout, const std::vector<bool>& dropped,
                     bool renumber);

}  // namespace stress::shrink
