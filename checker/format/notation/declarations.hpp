#pragma once

#include "format/notation/tokens.hpp"

namespace stress::format {

// Reads `a string of`, `real with`, `one of` and, for the alphabet that it implies, `balanced`. Says whether
// the constraint is one of these, and throws Unreadable if it is but cannot be used.
bool read_declaration(int source, Tree& tree);

}  // namespace stress::format
