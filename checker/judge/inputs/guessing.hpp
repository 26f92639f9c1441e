#pragma once

#include "judge/programs/programs.hpp"

namespace stress {

// What a guess starts from.
struct Clues {
  std::vector<std::string> samples;  // the stored inputs
  std::string statement;             // the text of one that could not be read, or empty
};

// Guesses the form of an input from the samples, from what the reference reads (failing that, the first
// solution), and from what the validator accepts. The same clues and programs give the same guess. Throws a
// UsageError that says why there is none.
statement::Statement guess_format(const Clues& clues, const Programs& programs);

}  // namespace stress
