#pragma once

#include "format/model/tree.hpp"

namespace stress::format {

// Adds what follows from the constraints although they do not say it: n distinct values need a range of n. It
// uses the ranges that the stated rules give.
void add_implied_rules(Tree& tree);

}  // namespace stress::format
