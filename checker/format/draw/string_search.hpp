#pragma once

#include <map>

#include "format/draw/value_search.hpp"

namespace stress::format {

// Finds an allowed string near a drawn one, where rules speak of whole strings and none of their characters.
class StringSearch {
 public:
  StringSearch(const Tree& tree, const Values& values, Ranges& ranges, ValueSearch& value_search)
      : tree_(tree), values_(values), ranges_(ranges), value_search_(value_search) {}

  // The ranges were at `mark` before the length narrowed them, which may have to change too.
  bool seek(int id, std::size_t mark, std::string& text);

 private:
  bool seek_literal(int id, std::size_t mark, std::string& text);
  bool seek_as_long(int id, std::string& text);
  bool admits(int string, const std::string& text);
  // To the next string of its length; false after the last.
  bool advance(int string, std::string& text) const;

  const Tree& tree_;
  const Values& values_;
  Ranges& ranges_;
  ValueSearch& value_search_;
  // For a string and a length, where the search through all such strings got to; nothing once it found none.
  std::map<std::pair<int, std::size_t>, std::optional<std::string>> searches_;
};

}  // namespace stress::format
