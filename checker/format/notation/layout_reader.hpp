#pragma once

#include <span>

#include "format/notation/tokens.hpp"

namespace stress::format {

// Whether the item starts with the head of a repetition, such as `n lines:`.
bool has_heading(const Tokens& tokens);

// Gives the tree its layout, scopes and variables. Throws a NotationError.
void read_layout(std::span<const Item> items, Tree& tree);

// A count may be the length of a string, so counts are read once the variables have their kinds.
void read_counts(Tree& tree);

}  // namespace stress::format
