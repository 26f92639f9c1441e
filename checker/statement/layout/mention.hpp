#pragma once

#include "statement/lexicon/sentence.hpp"

namespace stress::statement::layout {

// How often a statement says that something comes.
struct Repetition {
  std::optional<Term> count;  // in the statement's names; a written term is the number of a mention
  std::string index = {};     // as subscripts spell it, if dots show it
  Term first = number_term(1);
  bool is_of_tests = false;
};

// One thing that a statement says of the layout. Any of them may be wrong.
struct Mention {
  enum class Role {
    value,
    key,      // starts a form, and is its first token
    vague,    // a line of which nothing more is known
    opening,  // of a block
    closing,
  };
  enum class Kind { unknown, integer, real, text, character };

  Role role = Role::value;
  Term name = name_term("");  // or the key; without text if the value has no name
  Kind kind = Kind::unknown;
  bool is_sure = true;                 // a cue or a picture introduces it
  std::size_t line = 0;                // mentions that stand on one line have one number
  std::optional<Repetition> repeat{};  // of its line, or of the block
  std::optional<Repetition> list{};    // of a text, its characters
  std::optional<Passage> passage{};

  [[nodiscard]] bool is_nameless() const { return role == Role::value && name.text.empty(); }
};

// All that a statement says of the layout, in the order of the input.
struct Wording {
  std::vector<Mention> mentions;
  bool is_endless = false;  // the input goes on to its end, or to a closing line
  bool has_blank_lines = false;
  std::string form_symbol{};  // the name of the first token of forms
  bool has_closing_line = false;
};

}  // namespace stress::statement::layout
