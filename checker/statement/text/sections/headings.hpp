#pragma once

#include <optional>
#include <string_view>

#include "statement/lexicon/heading.hpp"

// What one line is, by itself.
namespace stress::statement {

// Headings differ in their decoration: "## Input", "-----Input-----", "Sample Input 1 Copy",
// "INPUT FORMAT (file a.in):". A line with a button or a stream alone gives that.
std::optional<Heading> heading_of(std::string_view line);

// A file's name such as "herd.in" at the end of the line; empty if there is none.
std::string_view file_named_in(std::string_view line);

// Whether the line is a sentence, or enough of one to be no menu, title or line of a sample.
bool is_prose(std::string_view line);

}  // namespace stress::statement
