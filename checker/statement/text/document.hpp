#pragma once

#include "statement/statement.hpp"

namespace stress::statement {

constexpr std::size_t kDeepestMarkup = 32;  // of lists, and of the groups in a formula

// A published statement without its markup. In its text, every formula stands between dollar signs in plain
// characters, as in "$1 <= a_{i} <= 2*10^{5}$", and literal text between backticks.
struct Document {
  enum class Section { story, constraints, input, output, notes };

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

  // A number that pasting may have changed, as it turns 10^5 into 105.
  struct Doubt {
    std::size_t line;
    std::string advice;
    std::string assumption = {};  // the reading that the blocks have, if the rest of the text speaks for one
  };

  std::vector<Block> blocks;
  std::vector<Doubt> doubts;
  Facts facts;
};

// Nothing if the text has no section on the input, and so may be the short notation. Throws a UsageError for
// one that is too large or too deeply nested.
std::optional<Document> read_document(std::string_view text);

}  // namespace stress::statement
