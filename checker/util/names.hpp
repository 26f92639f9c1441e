#pragma once

#include <array>
#include <string_view>

#include "util/error.hpp"
#include "util/text.hpp"

namespace stress {

// An enumeration gets its public names by specializing this, in the order of its values.
template <class Enum>
inline constexpr std::array<std::string_view, 0> kNames{};

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return kNames<Enum>[static_cast<std::size_t>(value)];
}

template <class Enum>
Enum parse_name(std::string_view text) {
  const auto& names = kNames<Enum>;
  const auto found = std::find(names.begin(), names.end(), text);
  if (found == names.end()) {
    throw UsageError("'{}' is not one of: {}", text, join(Words(names.begin(), names.end()), ", "));
  }
  return static_cast<Enum>(found - names.begin());
}

}  // namespace stress
