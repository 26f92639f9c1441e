#pragma once

#include "statement/text/formulas/blocks.hpp"

namespace stress::statement {

// Marks the formulas that stand in prose or between backticks, and says which of their numbers are in doubt.
std::vector<Document::Doubt> mark_formulas(std::vector<MarkedBlock>& blocks,
                                           const std::vector<Sample>& samples);

}  // namespace stress::statement
