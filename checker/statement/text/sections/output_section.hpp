#pragma once

#include "statement/text/document.hpp"

namespace stress::statement {

// Whether the output is something built, and what all right outputs would share.
void read_output_section(const std::vector<Document::Block>& blocks, Facts& facts);

}  // namespace stress::statement
