#pragma once

#include "judge/programs/programs.hpp"

namespace stress {

// If --multitest puts its count above one that the generator prints itself: what to do about that.
std::optional<std::string> advice_on_double_count(const Programs& programs);

}  // namespace stress
