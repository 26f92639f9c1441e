#pragma once

#include "format/model/tree.hpp"

namespace stress::format {

// Adds rules that keep a drawn input within kMostInputBytes, if it could be larger.
void limit_size(Tree& tree);

}  // namespace stress::format
