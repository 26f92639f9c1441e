#pragma once

#include "statement/claims/names.hpp"
#include "statement/layout/picture.hpp"

namespace stress::statement {

struct Layout {
  Words lines;  // of the short notation
  Names names;
};

// The first picture shows the input. The others show what its "case_i" or "query_i" stands for: one case, or
// the forms of a line. The lists named in `strings` are rows of characters. Throws Unreadable.
Layout translate_layout(const std::vector<Picture>& pictures, const std::set<std::string>& strings);

// The word, such as "query", whose lines the picture leaves to be shown elsewhere.
std::optional<std::string> placeholder_of(const Picture& picture);

}  // namespace stress::statement
