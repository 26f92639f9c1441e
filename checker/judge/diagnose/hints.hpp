#pragma once

#include "problem/settings.hpp"

namespace stress {

// Which looser comparison would accept `actual`, as advice. Empty if none would.
std::string suggest_comparison(std::string_view expected, std::string_view actual, const Comparison& rules);

}  // namespace stress
