#pragma once

#include <set>

#include "statement/formula/term.hpp"
#include "util/text.hpp"

namespace stress::statement {

// A layout block with its dots understood.
struct Picture {
  Terms rows;                      // lines, and runs of them
  std::set<std::string> lists;     // the symbols of the lists within a line
  std::set<std::string> unspaced;  // those of them that are drawn without spaces
};

// With `rolls`, "a_1 a_2 a_3" is a list too. Throws Unreadable.
Picture read_picture(const Words& lines, bool rolls);

}  // namespace stress::statement
