#pragma once

namespace stress::statement {

// What the section on the output says of an answer.
enum class AnswerWord {
  print,
  each,        // "for each test"
  choice,      // "print any", which adds nothing to the output
  yes,         // in quotes or capitals, it comes before an answer
  no,          // likewise, it stands for none
  failure,     // "is impossible": what its sentence quotes stands for none
  filler,      // may stand between `print` and what is printed
  one_number,  // "integer"
  quantity,    // "cost", which can be least or greatest
  length_of,   // so that the longest of something is a number
  index_of,    // "number of the", which may name one thing among equals
  extreme,     // "minimum"
  longest,     // and "a minimum": the best of some things, which is no number
  later,       // "then"
  later_line,
  settles,       // "in increasing order": what is printed leaves no choice
  not_optimal,   // "need not minimize"
  construction,  // "satisfying"
  question,      // "whether": what follows is asked about, and not built
};

}  // namespace stress::statement
