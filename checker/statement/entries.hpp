#pragma once

#include "statement/sketch.hpp"

namespace stress::statement {

// What a sentence says that a line holds, as "two distinct integers $u$ and $v$".
struct Holding {
  Entries entries;
  Words claims;  // sentences in the statement's names, for what the words say of the entries
  std::size_t end = 0;
  bool guesses_spacing = false;  // "$n$ characters" were taken for one string
};

// Reads from a token for as long as the words name values, and declares those. A value with no name takes the
// first new one in `context`, the whole sentence. Throws Unreadable for values that it cannot tell apart.
Holding read_entries(Matcher& sentence, std::size_t start, std::string_view context, bool is_repeated,
                     Sketch& sketch);

// The same past words that only describe, as in "the ends of an edge $u$ and $v$".
Holding read_later_entries(Matcher& sentence, std::size_t start, std::string_view context, bool is_repeated,
                           Sketch& sketch);

}  // namespace stress::statement
