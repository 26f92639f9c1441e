#pragma once

namespace stress::statement {

// What a phrase says of values. The order matters where a comment names a range.
// clang-format off
enum class Sense {
  // Of tokens that no table lists.
  end, unknown, value, relation, garbled, literal, ordinal,

  // Left out. The next phrase notes the last three, and `given` as definite unless it starts a sentence.
  filler, given, indefinite, definite, stress,

  // Marks.
  comma, stop, dash, colon, open, close, dots,

  // Small words.
  is, have, made_of, occur, of, in, for_, from, to, by, and_, or_, that, such_that, where, pronoun, other, nth,
  first, second, third, fourth, last, once, twice, times,

  // Quantifiers, negations and conditions.
  each, all, exists, not_, no_two, forbidden, except, if_, then, otherwise,

  // Comparisons, from at_most to more_after. Those "after" follow their number.
  at_most, at_least, less, more, equal, at_most_after, at_least_after, less_after, more_after,
  exactly, one_of, between, range, inclusive, absolute,

  // Nouns, from number to vertex.
  number, element, list, string, strings, character, letter, grid, row, point, coordinate, moment, pair, edge, graph, vertex,
  parent, line, input, tests, test_case, query, type, length, long_, sum, sums, amount,

  // Characters, from lower to spaces.
  lower, upper, latin, digit, zeros, ones, periods, question_marks, asterisks, brackets, spaces,

  // Qualities, from positive to other_quality.
  positive, negative, non_negative, non_positive, non_zero, non_empty, even, odd, prime, binary, distinct,
  repeats, increasing, decreasing, non_decreasing, non_increasing, sorted, permutation, balanced, real,
  decimals, leading_zeros, multiple, divisor, coprime, tree, forest, connected, simple, acyclic, loops,
  multi_edges, cycles, other_quality,
  empty, same, chronological, strictly, starts, ends,

  // Of graphs.
  directed, undirected, joins, reach, itself,

  // What a clause is for.
  guarantee,    // it is a rule
  assumption,   // it is a rule, or tells how a game is played
  proof,        // it follows from the rules
  entailment,   // so does all that its clause goes on to guarantee
  restatement,  // it says again what was just said
  permission,   // it lifts a rule
  meaning,      // it says what a value stands for
  numbering,    // it gives numbers to things
  layout,       // it says where values stand
  giving,       // it presents the input
  task,         // it says what to do
  definition,   // it says what a word means
  aside,        // its whole sentence is advice, or is about scoring or hacks

  // Only in other languages than English.
  topic,           // it follows a subject
  counter,         // the number before it counts things
  unit,            // or digits, or times
  multiple_after, ten_thousand, hundred_million, both_cases,
};
// clang-format on

}  // namespace stress::statement
