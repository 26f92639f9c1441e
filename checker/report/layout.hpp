#pragma once

#include "report/style.hpp"

namespace stress::text {

// Breaks long lines at spaces. A line of two columns, split by two spaces or more, goes on under the second.
std::string wrapped(std::string_view text, std::size_t width);

// Left-aligned columns under a heading row. A row may end with a cell that is already styled.
std::string table(const std::vector<Words>& rows, const Style& style);
std::size_t table_width(const std::vector<Words>& rows);

// The same within the style's width, as far as can be: the widest columns but the last fold their cells.
std::string fitted_table(const std::vector<Words>& rows, const Style& style);

}  // namespace stress::text
