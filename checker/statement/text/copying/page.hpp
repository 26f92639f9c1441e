#pragma once

#include "util/text.hpp"

namespace stress::statement {

struct PageLine {
  std::string text;
  std::size_t number = 0;                                           // from 1
  enum class Kind { ordinary, fence, code } kind = Kind::ordinary;  // a fence's text is its label
};

using Page = std::vector<PageLine>;

// The English lines of a statement, in clean characters, with Markdown in place of HTML.
Page page_of(std::string_view text);

}  // namespace stress::statement
