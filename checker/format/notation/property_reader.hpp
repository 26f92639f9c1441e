#pragma once

#include "format/notation/tokens.hpp"

namespace stress::format {

// Whether the constraint ends in `is distinct`, `is sorted`, `is a tree` or the like.
bool is_property(const Source& source);

// It needs the rules that bound its variables. Throws Unreadable, and may then have added a part.
void read_property(int source, Tree& tree);

}  // namespace stress::format
