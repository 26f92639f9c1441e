#pragma once

#include <cstddef>
#include <vector>

#include "shrink/trials.hpp"

namespace stress::shrink {

// A guess at which draws belong to each of the elements that one draw counts.
struct Layout {
  static constexpr std::ptrdiff_t kNone = -1;

  std::size_t count = 0;  // the position of the count
  std::size_t elements = 0;
  std::vector<std::ptrdiff_t> owner;     // for each draw, its element
  std::vector<std::ptrdiff_t> referent;  // for each draw, the element that its value seems to name
};

enum class Guess {
  records,     // elements follow one another, each starting with a like draw: the tests of an input
  columns,     // each site draws a fixed number of times an element: arrays, edges, shuffles
  same_arrays  // one site draws several whole arrays, one after another
};

// Has no elements if the guess does not fit. May run the generator once. The count must be above zero.
Layout guess_layout(Trials& trials, std::size_t count, Guess guess);

// The tape without the marked elements and with the count lowered to match. With `renumber`, references to
// the other elements follow them, and shuffles leave them in the same order.
Values drop_elements(const Draws& draws, const Layout& layout, const std::vector<bool>& dropped,
                     bool renumber);

}  // namespace stress::shrink
