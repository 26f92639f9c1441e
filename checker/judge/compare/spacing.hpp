#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace stress {

// For two outputs with the same tokens: where their lines first differ, if the expected one is evidently
// drawn with its spaces, as a picture is. Spaces at the ends of lines, and blank lines, never count.
std::optional<std::string> difference_in_drawing(std::string_view expected, std::string_view actual);

}  // namespace stress
