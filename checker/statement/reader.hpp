#pragma once

#include "statement/text/document.hpp"

namespace stress::statement {

// Searches for the layouts of a published statement, and takes the one whose claims the samples bear best.
// Throws a UsageError that starts with `name` if none fits.
Statement read_published(const Document& document, const std::string& name);

}  // namespace stress::statement
