#pragma once

#include "statement/text/formulas/markup.hpp"

namespace stress::statement {

// The smallest piece of a paragraph in which formulas may stand unmarked.
struct Atom {
  enum class Kind {
    word,  // with its subscripts and exponents
    number,
    command,
    relation,
    operation,
    dots,
    opening,
    closing,
    bar,
    comma,
    other,
    formula,  // a marked one
    literal,
  };
  Kind kind;
  std::string text;
  bool spaced = false;  // from the atom before it
};

using Atoms = std::vector<Atom>;

Atoms atoms_of(const Spans& spans);

}  // namespace stress::statement
