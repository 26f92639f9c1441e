#pragma once

#include <string>
#include <string_view>

namespace stress {

// An indented picture of an input that is plainly a small tree, hung from its lowest vertex; otherwise empty.
// That is: perhaps a test count of 1, then n alone, then n - 1 edges, all with a weight or all without.
std::string draw_tree(std::string_view input);

}  // namespace stress
