#pragma once

#include "statement/statement.hpp"

namespace stress::statement {

constexpr std::size_t kDeepestMarkup = 32;  // of lists, and of the groups in a formula

// A published statement without its markup. In its text, every formula stands between dollar signs in plain
// characters, as in "$1 <= a_{i} <= 2*10^{5}$", and literal text between backticks.
struct Document {
  enum class Section { story, constraints, input, output, notes, interaction, hacks };

  struct Block {
    enum class Kind {
      text,    // a paragraph, a list's item or a table's row
      layout,  // lines that picture an input; each is one formula, without dollar signs
    };
    Section section;
    Kind kind;
    Words lines;            // of text, one for each sentence
    std::size_t line = 0;   // where it starts in the source, from 1
    std::size_t depth = 0;  // in lists; 0 outside any
  };

  // The numbers that pasting may have changed, as it turns 10^5 into 105: one doubt for all that the rest of
  // the paste settles, and one, without an assumption, for all others.
  struct Doubt {
    std::size_t line;
    std::string advice;
    std::string assumption = {};  // the reading that the blocks have
  };

  std::vector<Block> blocks;
  std::vector<Doubt> doubts;
  Facts facts;
  Words joined_samples = {};  // each an input and then its output, where a paste does not show the border
};

// Nothing if the text is plainly the short notation. Subtasks and the page around a statement are left out.
// Throws a UsageError for
// one that is too large or too deeply nested.
std::optional<Document> read_document(std::string_view text);

}  // namespace stress::statement
