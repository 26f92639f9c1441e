#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace stress {

// A Python program of at most 4 KB that prints exactly this ASCII text. There is one if the text is mostly
// runs, repeats and arithmetic progressions, of characters, numbers or lines.
std::optional<std::string> python_that_prints(std::string_view text);

}  // namespace stress
