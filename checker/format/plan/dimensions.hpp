#pragma once

#include "format/model/tree.hpp"

namespace stress::format {

// Lists the dimensions, says which are lengths, and how the other values depend on those. It needs the
// ranges.
void find_dimensions(Tree& tree);

}  // namespace stress::format
