#pragma once

#include "statement/formula/term.hpp"

// Formulas in the plain characters of a Document. Both functions throw Unreadable.
namespace stress::statement {

// A trailing condition in brackets, as in "a_{i} < b_{i} (1 <= i <= n)", comes out as an implication.
Term parse_formula(std::string_view text);

// One line of a layout's picture.
struct PictureLine {
  Terms items;
  bool is_unspaced = false;  // some of its names touch each other
};

PictureLine parse_picture_line(std::string_view text);

}  // namespace stress::statement
