#pragma once

#include "format/model/tree.hpp"

// Rules that relate values at different positions.
namespace stress::format {

// `l[i] <= r[i]` becomes `l <= r` where the two are read in one turn.
void drop_plain_subscripts(Expression& expression, const Tree& tree);

// Gives the rule its context and indexes, and each repeated name in it a subscript for every repetition
// inside that context. Its writer used so many indexes. Throws Unreadable.
void bind_subscripts(Rule& rule, int indexes, bool spans_case, const Tree& tree);

// The scope that each subscript of an element goes along.
std::vector<int> scopes_of(const Expression& element, const Tree& tree);

}  // namespace stress::format
