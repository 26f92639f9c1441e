#pragma once

#include "statement/lexicon/lexicon.hpp"

namespace stress::statement::layout {

// Some tokens of a sentence, as far as they matter to the layout.
struct Piece {
  enum class Kind {
    word,  // one that is no cue
    cue,
    name,
    run,       // "a_1, ..., a_n", even if it is spread over several formulas
    quantity,  // a number, in digits or in words, or arithmetic
    relation,
    form,  // "1 x y": a line whose first part is a literal
    literal,
    dots,
    comma,
    pause,  // a dash or a colon
    stop,   // a semicolon
  };

  Kind kind = Kind::word;
  std::size_t begin = 0;
  std::size_t end = 0;
  Term term = {};
  Cue cue = {};
  bool is_bracketed = false;

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  [[nodiscard]] bool is(Cue other) const { return kind == Kind::cue && cue == other; }
};

using Pieces = std::vector<Piece>;

Pieces pieces_of(const Sentence& sentence);

// The names in a relation, but not those in subscripts.
Terms names_in_relation(const Term& relation);

}  // namespace stress::statement::layout
