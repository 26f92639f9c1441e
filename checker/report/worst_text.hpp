#pragma once

#include "report/style.hpp"
#include "search/result.hpp"

namespace stress::text {

// Each solution's slowest input against its limits, then plots of cost against input size, side by side.
std::string worst(const Result& result, const Style& style);

}  // namespace stress::text
