#include "statement/lexicon/languages.hpp"

namespace stress::statement {

std::span<const Entry<int>> english_numbers() {
  static constexpr Entry<int> kEntries[] = {
      {0, "zero"},  {1, "one"},   {2, "two"},  {3, "three"}, {4, "four"},    {5, "five"},    {6, "six"},
      {7, "seven"}, {8, "eight"}, {9, "nine"}, {10, "ten"},  {11, "eleven"}, {12, "twelve"},
  };
  return kEntries;
}

}  // namespace stress::statement
