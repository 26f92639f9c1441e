#pragma once

#include <functional>

#include "shrink/text_document.hpp"

namespace stress::shrink::text {

// A guess at one of the input's lists, and a way to shorten it. The validator weeds out the wrong guesses.
struct Cut {
  Number items = 0;
  std::function<Document(Number from, Number to)> without;  // drops the items from..to-1
};

// The lists that the number at `count` may count; a cut lowers it to match. Cuts refer to the document.
std::vector<Cut> counted_cuts(const Document& document, TokenPosition count);

// Lists that nothing counts: the words of one line and their characters, or all the lines.
std::vector<Cut> cuts_within_line(const Document& document, Number line);
Cut cut_of_lines(const Document& document);

}  // namespace stress::shrink::text
