#pragma once

#include <string>
#include <string_view>

namespace stress::statement {

// The text of a PDF, whose pages end in form feeds, without their headers and numbers, and with whole words.
std::string without_page_breaks(std::string_view text);

}  // namespace stress::statement
