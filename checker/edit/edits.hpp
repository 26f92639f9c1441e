#pragma once

#include "edit/syntax/outline.hpp"

namespace stress::edit {

// A small change to a program, of a kind that often mends one.
struct Edit {
  std::string_view name;
  double cost = 0;                      // from 1 for the likeliest, such as < for <=, to about 9
  std::vector<std::size_t> statements;  // of the outline; first the one to blame
  Changes changes;
};

// What a failure suggests.
struct Clues {
  Words expected;     // some words of right outputs
  Words given;        // and of the input
  unsigned line = 0;  // where it crashed, or a sanitizer objected
  bool has_large_numbers = false;
};

// The edits of those statements that `ran`, cheapest first. Throws TooIntricate, or Cancelled.
std::vector<Edit> edits_of(const Outline& outline, const Clues& clues, const std::vector<bool>& ran);

// Nothing if they overlap.
std::optional<Edit> both(const Edit& first, const Edit& second);

}  // namespace stress::edit
