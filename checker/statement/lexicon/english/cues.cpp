#include "statement/lexicon/languages.hpp"

namespace stress::statement {

std::span<const Entry<Cue>> english_cues() {
  static constexpr Entry<Cue> kEntries[] = {
      {Cue::line, "line|lines"},
  };
  return kEntries;
}

}  // namespace stress::statement
