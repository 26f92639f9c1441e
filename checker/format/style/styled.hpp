#pragma once

#include "format/draw/drawer.hpp"

namespace stress::format {

// Draws with proposals that follow the style: the seed gives each variable a habit, which it keeps within its
// reach.
Drawing draw_styled(const Tree& tree, const Style& style, Chance& chance, std::int64_t work = kWorkOfDrawing);

}  // namespace stress::format
