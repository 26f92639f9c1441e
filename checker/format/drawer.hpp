#pragma once

#include "format/intent.hpp"

namespace stress::format {

struct Drawing {
  std::optional<std::string> text;
  int culprit = kNone;    // if there is none: a constraint that stood in the way
  std::int64_t work = 0;  // in steps of propagation, of which a value counts as one
};

Drawing draw_input(const Tree& tree, Intent& intent, Chance& chance);

}  // namespace stress::format
