#pragma once

#include "statement/claims/referents.hpp"

namespace stress::statement {

// Where a predicate stands that has no subject of its own.
struct Setting {
  std::size_t sentence;
  std::span<const Lexeme> before;
  Scan from;   // its first word
  Scan after;  // the word after its last
  bool is_story;
  bool follows_claim;
};

// The values that it is said of: those of the mention that it sits in, or the nearest that it could fit. None
// if it is said of something that is not in the input; nothing if that is not clear.
std::optional<Terms> owners_of(const Term& predicate, const Setting& setting, const Referents& referents);

}  // namespace stress::statement
