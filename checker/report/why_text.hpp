#pragma once

#include "report/style.hpp"
#include "search/result.hpp"

namespace stress::text {

std::string offer_of_why(const std::string& problem, const Style& style);

// All that `stress why` says of a failure. `source` is the solution's text.
std::string explanation(const Failure& failure, const Explanation& why, std::string_view source,
                        const Style& style);

}  // namespace stress::text
