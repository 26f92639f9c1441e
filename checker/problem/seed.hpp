#pragma once

#include <cstdint>
#include <string>

#include "util/error.hpp"
#include "util/text.hpp"

namespace stress {

// Names one generated case.
struct Seed {
  static constexpr std::uint32_t kLargest = 0x7fffffff;  // so that atoi can read it

  std::uint32_t number = 0;

  static Seed parse(std::string_view text) {
    const auto number = to_number<std::uint32_t>(text);
    if (!number || *number > kLargest) throw UsageError("'{}' is not a seed from 0 to {}", text, kLargest);
    return {*number};
  }

  [[nodiscard]] std::string text() const { return std::to_string(number); }
  bool operator==(const Seed&) const = default;
};

}  // namespace stress
