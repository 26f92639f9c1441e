#pragma once

#include "format/tree.hpp"

namespace stress::format {

// Draws with each of the input's values as the wish, and keeps the draws if every wish came true.
std::optional<std::vector<std::uint64_t>> parse_input(const Tree& tree, std::string_view input);

}  // namespace stress::format
