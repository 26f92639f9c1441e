#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace stress {

std::uint64_t hash(std::string_view bytes);

// A 128-bit name for a list of labelled fields. Two different lists never run together into the same bytes.
class Digest {
 public:
  Digest& add(std::string_view label, std::string_view value);
  [[nodiscard]] std::string hex() const;

 private:
  std::string fields_;
};

}  // namespace stress
