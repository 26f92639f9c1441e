#pragma once

#include "format/model/tree.hpp"
#include "format/notation.hpp"

// The range of each variable over all inputs.
namespace stress::format {

// Narrows each variable's range by all the rules, of which some may be defaults that it adds. Throws a
// NotationError if nothing satisfies them.
void find_limits(Tree& tree);

// The same again, after rules were added.
void narrow_limits(Tree& tree);

// An error that quotes these constraints.
NotationError contradiction(const std::vector<int>& sources, std::string_view finding, const Tree& tree);

}  // namespace stress::format
