#pragma once

#include "statement/document.hpp"

namespace stress::statement {

// Whether the section on input draws the layout, as AtCoder's do.
bool has_picture(const Document& document);

// Redraws an input section in prose ("The first line contains...") as a layout's picture and constraints. A
// sentence that may say more than those is among the constraints as it was written. Throws a UsageError that
// starts with `name` and the line for a layout that it cannot read.
Document pictured(const Document& document, const std::string& name);

}  // namespace stress::statement
