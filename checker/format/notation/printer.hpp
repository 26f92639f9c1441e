#pragma once

#include "format/model/tree.hpp"

namespace stress::format {

// The layout, then the constraints as they were written.
std::string print_notation(const Tree& tree);

}  // namespace stress::format
