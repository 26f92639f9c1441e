#pragma once

#include "statement/statement.hpp"
#include "statement/text/outline.hpp"

namespace stress::statement {

// Moves the samples out of the chapters, in which their explanations stay.
std::vector<Sample> take_samples(std::vector<Chapter>& chapters);

}  // namespace stress::statement
