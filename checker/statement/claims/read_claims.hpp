#pragma once

#include "statement/claims/names.hpp"

namespace stress::statement {

// What one passage says of an input.
struct Claim {
  Words lines;  // of the short notation
  Passage passage;
  bool is_tentative = false;  // it may be about something else, as it is if a sample breaks it
};

struct Claims {
  std::vector<Claim> read;
  std::vector<Passage> unread;     // those that may restrict an input, and that no claim covers
  bool has_foreign_prose = false;  // among them
};

// What it learns of the values, such as which are strings, it notes in `names`.
Claims read_claims(const Sentences& sentences, Names& names);

}  // namespace stress::statement
