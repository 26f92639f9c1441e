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
  bool steered = false;  // written with a leading s

  static Seed parse(std::string_view text) {
    const bool steered = text.starts_with('s');
    const auto number = to_number<std::uint32_t>(text.substr(steered ? 1 : 0));
    if (!number || *number > kLargest) throw UsageError("'{}' is not a seed from 0 to {}", text, kLargest);
    return {*number, steered};
  }

  [[nodiscard]] std::string text() const { return (steered ? "s" : "") + std::to_string(number); }
  bool operator==(const Seed&) const = default;
};

}  // namespace stress
