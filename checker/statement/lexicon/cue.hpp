#pragma once

namespace stress::statement {

// What a phrase tells of the layout.
enum class Cue {
  none,  // it only keeps a shorter phrase within it from being taken for a cue

  // Which line is meant. A count stands shortly before its noun, here and below.
  line,
  lines,
  first,
  next,      // or any later one
  each,      // or the i-th
  nth,       // the ending that makes the formula before it an ordinal
  per_line,  // what was just named stands on lines of its own
  blank_line,
  them,  // after an ordinal, a line
  whole_input,
  tests,
  queries,

  // What a line holds.
  integer,
  real,
  text,
  character,
  list,
  pair,
  triple,
  grid,
  amount,   // "the number of": one integer, and what it counts
  length,   // the count after it is the length of what was just named
  several,  // a count that is not told
  spaced,
  limit,     // the count after it is only a bound
  modifier,  // the name or number before it is neither a value nor a count

  // How a sentence goes on.
  holds,
  holds_after,  // the same, after the values
  then,
  joins,
  explains,
  aside,  // the rest of the sentence introduces no value
  condition,
  type,  // the number after it is the key of a form

  // Where the input ends.
  end_of_file,
  closing_line,
};

}  // namespace stress::statement
