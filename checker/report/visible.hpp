#pragma once

#include <string>
#include <string_view>

namespace stress {

// Text that is safe to show: control characters, invisible characters and bytes that are not UTF-8 become
// escapes such as \x1b and \u200b. Line breaks and tabs become escapes too, unless `keep_layout`.
std::string visible(std::string_view text, bool keep_layout = false);

// How many terminal columns the text takes.
std::size_t display_width(std::string_view text);
std::string pad(std::string_view text, std::size_t width);

}  // namespace stress
