#pragma once

#include <set>

#include "statement/text/document.hpp"
#include "statement/wording.hpp"

namespace stress::statement {

// One thing on a line of an input that prose describes.
struct Entry {
  enum class Sort { number, string, character, literal };

  Sort sort = Sort::number;
  Spelling name;
  // Of a list, the first and last subscripts.
  std::string first;
  std::string last;

  [[nodiscard]] bool is_list() const { return !last.empty(); }
};

using Entries = std::vector<Entry>;

// One line of an input, or `count` of them, each in one of some forms.
struct Stretch {
  std::string count;
  std::vector<Entries> forms;
  std::string wording = {};  // the sentences that told of it
};

// As much of a layout as the sentences so far have told.
struct Sketch {
  std::vector<Stretch> stretches;
  std::string cases;  // if it has any, their number: all stretches but the first make one
  std::set<std::string> taken;
  Renaming renaming;

  // Gives a value a name that no other has, and by which the sentences from here on call it.
  Spelling declare(Spelling name, bool is_repeated);

  // For a value that the statement leaves without one.
  [[nodiscard]] std::string unused_name(const std::string& wish) const;

  [[nodiscard]] std::vector<Document::Block> pictures(std::size_t line) const;
};

}  // namespace stress::statement
