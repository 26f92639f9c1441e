#pragma once

#include "search/review/reach.hpp"

namespace stress::text {

// What a pass never tried, in up to three lines: variables short of their bounds, lines that never ran, and
// a lopsided answer.
std::string reach(const Reach& reach);

}  // namespace stress::text
