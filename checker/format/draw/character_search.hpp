#pragma once

#include "format/draw/value_search.hpp"

namespace stress::format {

// Moves each drawn character of a string to the nearest allowed one, where rules speak of characters. A count
// or a cell that is broken stays broken, so under such rules a long run is judged at once, by its last
// character, and halved only if that fails.
class CharacterSearch {
 public:
  CharacterSearch(const Tree& tree, Values& values, Ranges& ranges, ValueSearch& value_search)
      : tree_(tree), values_(values), ranges_(ranges), value_search_(value_search) {}

  // Takes the next turns of the characters' repetition. False if one has no allowed value.
  bool fit(int id, std::span<char> text);

 private:
  [[nodiscard]] bool may_be_judged_late(int id) const;
  bool take_run(int id, std::span<char> run);

  const Tree& tree_;
  Values& values_;
  Ranges& ranges_;
  ValueSearch& value_search_;
};

}  // namespace stress::format
