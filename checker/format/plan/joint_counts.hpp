#pragma once

#include "format/model/tree.hpp"

namespace stress::format {

// Adds rules for what several counts need together: a grid with one S and one G needs two cells for them.
void imply_joint_counts(Tree& tree);

}  // namespace stress::format
