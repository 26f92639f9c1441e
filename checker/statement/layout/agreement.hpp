#pragma once

#include "statement/layout/next_steps.hpp"
#include "statement/layout/stated_steps.hpp"

namespace stress::statement::layout {

// Names the fields of a step that the samples suggest after the mentions that suit them best, and adds the
// cost of what does not suit.
Move agreed(Priced<Step> step, const Layout& layout, const Wording& wording);

// What it costs that a mention stands for nothing.
int cost_of_passing(const Mention& mention);

}  // namespace stress::statement::layout
