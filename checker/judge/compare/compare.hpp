#pragma once

#include <optional>
#include <string_view>

#include "problem/settings.hpp"

namespace stress {

// Where two outputs first differ. Each side points into its output, and is empty where that has ended.
struct Difference {
  std::string_view expected;
  std::string_view actual;
  bool in_any_order = false;  // then each side is what the other lacks
};

std::optional<Difference> compare(std::string_view expected, std::string_view actual,
                                  const Comparison& rules);

// Whether it has numbers, and none of them looks whole.
bool has_only_reals(std::string_view output);

// A place in a text, counted from 1.
struct Position {
  std::size_t line = 1;
  std::size_t token = 1;  // within the line
};

Position position_of(std::string_view part, std::string_view text);

// "line 2, token 1: expected 3, got 4"
std::string describe(const Difference& difference, std::string_view actual);

}  // namespace stress
