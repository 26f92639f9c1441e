#include "judge/compare/numbered_tests.hpp"

#include "util/text.hpp"

namespace stress {

std::string renumbered(std::string_view alone, std::string_view together, std::size_t number) {
  constexpr std::string_view kDigits = "0123456789";
  std::string text(alone);
  const std::size_t start = text.find_first_of(kDigits);
  // A lone number is an answer.
  if (start == std::string::npos || trim(alone).find_first_not_of(kDigits) == std::string::npos) return text;
  const std::string_view first = alone.substr(start, alone.find_first_not_of(kDigits, start) - start);
  together.remove_prefix(std::min(together.find_first_of(kDigits), together.size()));
  const std::string_view label = together.substr(0, together.find_first_not_of(kDigits));
  const auto from = to_number<std::size_t>(first);
  if (from && *from <= 1 && to_number<std::size_t>(label) == *from + number - 1)
    text.replace(start, first.size(), label);
  return text;
}

}  // namespace stress
