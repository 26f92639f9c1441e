#pragma once

#include "util/text.hpp"

namespace stress::statement {

// A stretch of a paragraph. Prose and formulas have their symbols spelt in TeX.
struct Span {
  enum class Kind { prose, formula, literal };
  Kind kind;
  std::string text;
};

using Spans = std::vector<Span>;

// Tells formulas and literal text from prose, and drops emphasis and links.
Spans spans_of(std::string_view markdown);

// The sentences of a paragraph, as a Document has them.
Words sentences_of(const Spans& spans);

// All of a line as one plain formula.
std::string layout_line_of(const Spans& spans);

}  // namespace stress::statement
