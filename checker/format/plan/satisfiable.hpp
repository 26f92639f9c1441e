#pragma once

#include "format/model/tree.hpp"

namespace stress::format {

// Throws a NotationError unless one of a few hundred varied draws is an input.
void require_satisfiable(const Tree& tree);

}  // namespace stress::format
