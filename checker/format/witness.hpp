#pragma once

#include "format/tree.hpp"

namespace stress::format {

// Throws a NotationError unless one of a few hundred varied draws is an input.
void require_witness(const Tree& tree);

}  // namespace stress::format
