#pragma once

#include "format/model/tree.hpp"

namespace stress::format {

// Statements write `a_i` for an element. It becomes `a[i]`, or `a` before `is`, where a is repeated and no
// string, and nothing is named `a_i`.
std::string with_subscripts(const Source& constraint, const Tree& tree);

}  // namespace stress::format
