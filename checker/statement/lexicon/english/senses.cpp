#include "statement/lexicon/languages.hpp"

namespace stress::statement {

std::span<const Entry<Sense>> english_senses() {
  static constexpr Entry<Sense> kEntries[] = {
      {Sense::distinct, "distinct"},
  };
  return kEntries;
}

}  // namespace stress::statement
