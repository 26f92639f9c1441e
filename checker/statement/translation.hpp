#pragma once

#include "statement/text/document.hpp"

namespace stress::statement {

// Translates a published statement into the short notation, and reads that. Where its layout can be seen in
// several ways, the first that fits the samples is taken. Throws a UsageError that starts with `name`.
Statement translate(const Document& document, const std::string& name);

}  // namespace stress::statement
