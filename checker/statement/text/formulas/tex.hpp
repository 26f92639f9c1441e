#pragma once

#include <string>
#include <string_view>

namespace stress::statement {

// A formula in plain characters: "1 \le a_i \le 2 \cdot 10^5" is "1 <= a_{i} <= 2*10^{5}". An unknown command
// stays, with its backslash, so that no reader takes the formula for another. Throws a UsageError for groups
// deeper than kDeepestMarkup.
std::string plain_formula(std::string_view tex);

}  // namespace stress::statement
