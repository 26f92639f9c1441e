#pragma once

#include <string>
#include <string_view>

namespace stress {

// What a test printed alone, with the label that `together` shows in its place: "Case #1:" becomes "Case #3:"
// if it is the third. `together` starts where that test's output does.
std::string renumbered(std::string_view alone, std::string_view together, std::size_t number);

}  // namespace stress
