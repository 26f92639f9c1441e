#pragma once

#include "report/style.hpp"

namespace stress::text {

// Left-aligned columns under a heading row. A row may end with a cell that is already styled.
std::string table(const std::vector<Words>& rows, const Style& style);

}  // namespace stress::text
