#pragma once

#include "format/draw/proposer.hpp"

namespace stress::format {

struct Drawing {
  std::optional<std::string> text;
  int culprit = kNone;    // if there is none: a constraint that stood in the way
  std::int64_t work = 0;  // in steps of propagation, of which a value counts as one
};

constexpr std::int64_t kWorkOfDrawing = 20'000'000;

// Gives up after so much work, and some more for each byte.
Drawing draw_input(const Tree& tree, Proposer& proposer, Chance& chance, std::int64_t work = kWorkOfDrawing);

}  // namespace stress::format
