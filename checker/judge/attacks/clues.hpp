#pragma once

#include <set>

#include "format/aim.hpp"

namespace stress {

// What a program's text gives away, outside its comments and strings. It only chooses what to try.
struct Clues {
  Clues(std::string_view source, std::string_view source_language);

  [[nodiscard]] bool has_any(std::initializer_list<std::string_view> wanted) const;
  [[nodiscard]] bool mentions(std::string_view part) const;  // of a word

  std::string language;                      // "pypy" is one of its own
  std::set<std::string, std::less<>> words;  // and symbols, in lower case
  std::set<std::int64_t> constants;          // from 3 up, with `1e9 + 7` worked out
  std::set<std::int64_t> factors;            // those beside a `*`, themselves or by name
  std::set<std::int64_t> moduli;             // those after a `%`
};

}  // namespace stress
