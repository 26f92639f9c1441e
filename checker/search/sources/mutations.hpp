#pragma once

#include <span>
#include <vector>

#include "runtime/dice.hpp"
#include "runtime/draw.hpp"
#include "runtime/trace.hpp"

namespace stress {

// What an edit of a tape may draw on.
struct Inspiration {
  Trace::Pair miss{};           // operands to be made equal, unless they are
  std::span<const Draw> other;  // another tape of the same generator
};

// Edits a tape, which must not be empty, in one or a few ways. A value stays within its draw's range, and
// the generator has the last word, so the input stays one that it can print.
void mutate(std::vector<Draw>& draws, const Inspiration& inspiration, Dice& dice);

}  // namespace stress
