#pragma once

#include "format/tree.hpp"

// Works out once what drawing and checking would otherwise ask at every value.
namespace stress::format {

// Gives each scope and variable its lists of rules, sums and properties, in place of any earlier ones.
void link(Tree& tree);

// These need the variables' ranges.
void find_dimensions(Tree& tree);
void plan_draws(Tree& tree);

// Whether the rule relates so many pairs of positions that checking it would be slow.
bool is_quadratic(const Rule& rule, const Tree& tree);

}  // namespace stress::format
