#pragma once

#include "judge/compare/compare.hpp"
#include "report/style.hpp"

namespace stress {

// An indented block: the first and last lines of a long text, each cut to the terminal's width.
std::string excerpt(std::string_view text, const Style& style, std::size_t most_lines = 24);

// The two outputs in columns, cut to the surroundings of their difference, which is marked.
std::string side_by_side(std::string_view expected, std::string_view actual, const Difference& difference,
                         const Style& style);

}  // namespace stress
