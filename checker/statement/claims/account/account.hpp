#pragma once

#include "statement/claims/rules/graphs.hpp"
#include "statement/claims/voice.hpp"

namespace stress::statement {

// What one sentence says, before it is translated.
struct Account {
  struct Entry {
    Term claim;
    Passage passage;
    bool is_tentative;
  };

  std::vector<Entry> entries;
  std::vector<Passage> unread;

  // How it ends, which the items of a list after it take up.
  Voice voice = Voice::silent;
  Term condition = name_term("true");
};

// Goes through a sentence once. Each word becomes part of a claim, or is shown harmless by its voice, or
// makes its clause unread.
Account account_for(std::size_t sentence, Document::Section section, const Lexemes& lexemes, Account start,
                    Referents& referents, const Graph& graph);

}  // namespace stress::statement
