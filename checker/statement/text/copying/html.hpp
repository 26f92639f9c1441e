#pragma once

#include <string>
#include <string_view>

namespace stress::statement {

bool is_html_page(std::string_view text);

// Markdown for what a reader of the page sees, with its formulas in TeX.
std::string markdown_of_page(std::string_view html);

// The same for the tags that Markdown may hold. All else stays as it is.
std::string without_tags(std::string_view markdown);

}  // namespace stress::statement
