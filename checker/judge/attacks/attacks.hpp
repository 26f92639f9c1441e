#pragma once

#include "judge/attacks/clues.hpp"

namespace stress {

using Attacks = std::vector<std::shared_ptr<const format::Attack>>;

// Those whose signs are in any of these programs.
Attacks attacks_on(std::span<const Clues> programs);

}  // namespace stress
