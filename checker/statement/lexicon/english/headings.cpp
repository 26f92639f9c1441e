#include "statement/lexicon/languages.hpp"

namespace stress::statement {

std::span<const Entry<Heading>> english_headings() {
  static constexpr Entry<Heading> kEntries[] = {
      {Heading::input, "input"},
  };
  return kEntries;
}

}  // namespace stress::statement
