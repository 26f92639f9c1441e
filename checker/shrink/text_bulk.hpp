#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "shrink/subject.hpp"

namespace stress::shrink::text {

// Drops large pieces of a long input without parsing it into a document, which takes many times its size.
// Returns the shortest text that still fails, or nothing if no piece could go.
std::optional<std::string> drop_bulk(std::string_view start, TextSubject& subject);

// Whether the text is short enough to be edited word by word.
bool fits_a_document(std::string_view text);

}  // namespace stress::shrink::text
