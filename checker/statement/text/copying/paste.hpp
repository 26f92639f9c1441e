#pragma once

#include "statement/text/sections/outline.hpp"

namespace stress::statement {

// Undoes what copying from a browser does to formulas: it breaks them over lines, and may print each of them
// two or three times. Other text stays as it is.
void mend_paste(std::vector<Chapter>& chapters);

}  // namespace stress::statement
