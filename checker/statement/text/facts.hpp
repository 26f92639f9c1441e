#pragma once

#include "statement/text/document.hpp"

namespace stress::statement {

// All but the samples.
Facts facts_of(const std::vector<Document::Block>& blocks);

}  // namespace stress::statement
