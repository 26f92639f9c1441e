#pragma once

#include "format/model/tree.hpp"

namespace stress::format {

// Draws with each of the input's values as the proposal, and keeps the draws if every proposal came true.
std::optional<std::vector<std::uint64_t>> parse_input(const Tree& tree, std::string_view input);

}  // namespace stress::format
