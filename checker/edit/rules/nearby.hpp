#pragma once

#include "edit/syntax/outline.hpp"

namespace stress::edit {

// Code that an edit can use, and how far-fetched it is.
struct Piece {
  std::string text;
  double cost = 0;
  Binding binding = Binding::operand;
};

using Pieces = std::vector<Piece>;

// In parentheses, unless it holds together well enough.
std::string enclosed(const Piece& piece, Binding least);

// What the code around a statement has that is also in reach at an offset in it, the nearest first.
struct Nearby {
  Nearby(const Outline& outline, std::size_t statement, std::size_t here, const std::vector<bool>& ran);

  [[nodiscard]] Pieces variables_of(std::string_view type) const;

  std::vector<const Variable*> variables;
  Pieces numbers;     // variables
  Pieces elements;    // other expressions that are numbers
  Pieces conditions;  // its own, and simple ones on its numbers
  Pieces constants;
  Pieces texts;
  Pieces moduli;
};

}  // namespace stress::edit
