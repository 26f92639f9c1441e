#pragma once

#include "format/model/tree.hpp"

// Works out once what drawing and checking would otherwise ask at every value.
namespace stress::format {

constexpr std::int64_t kWorkOfPlanning = 10'000'000;  // see Ranges

// Gives each scope and variable its lists of rules, sums and properties, in place of any earlier ones.
void link(Tree& tree);

// It needs the variables' ranges and the dimensions.
void plan_draws(Tree& tree);

// Whether the rule relates so many pairs of positions that checking it would be slow.
bool is_quadratic(const Rule& rule, const Tree& tree);

}  // namespace stress::format
