#pragma once

#include "statement/samples/draft.hpp"

namespace stress::statement::layout {

// Gives each variable a kind and bounds that stay close to what the samples show, and a name if none is
// given.
Draft draft_of(const Layout& layout, const Columns& columns, const Words& names = {});

Draft empty_draft(const Layout& layout, const Words& names);
void describe_column(Draft& draft, Slot variable, const Column& column);

// In the short notation.
std::string alphabet_of(const Column& column);
std::string bounds_of_huge(const std::string& name, const Column& column);

std::size_t decimals_of(const Column& column);

}  // namespace stress::statement::layout
