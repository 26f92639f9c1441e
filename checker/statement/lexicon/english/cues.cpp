#include "statement/lexicon/languages.hpp"

namespace stress::statement {

std::span<const Entry<Cue>> english_cues() {
  static constexpr Entry<Cue> kEntries[] = {
      {Cue::line, "line"},
      {Cue::lines, "lines|rows"},
      {Cue::first, "first|1st"},
      {Cue::next,
       "next|following|subsequent|another|last|final|remaining|second|third|fourth|forth|fifth|sixth|"
       "seventh"},
      {Cue::each, "each|every|ith"},
      {Cue::nth, "th|st|nd|rd"},
      {Cue::per_line,
       "per line|separate line*|own line|new line|on each line|in each line|one in a line|one on a line"},
      {Cue::blank_line, "blank line*|empty line*"},
      {Cue::them, "of them|of which|of these|of those"},
      {Cue::whole_input, "input"},
      {Cue::tests,
       "test case*|testcase*|test|tests|cases|case|data set*|dataset*|scenarios|sets of input*|set of input*|"
       "input data sets|test set*|subtests"},
      {Cue::queries, "query|queries|operation*|request*|event*|command*|question*|action*|instruction*"},

      {Cue::integer,
       "integer*|interger*|number|numbers|value|values|int|ints|integer number*|integer value*"},
      {Cue::real, "real number*|real value*|reals|floating point number*|decimal fraction*"},
      {Cue::text, "sentence|string|strings|word|words|name|names|text|pattern|bracket sequence*|expression"},
      {Cue::character, "character*|letter*|symbol*|digit|digits|char|chars|brackets|bits"},
      {Cue::list, "array|sequence|permutation|list|elements"},
      {Cue::pair, "pair|pairs"},
      {Cue::triple, "triple*"},
      {Cue::grid, "matrix|grid|table"},
      {Cue::amount, "number of|numbers of|amount of|count of|quantity of"},
      {Cue::length, "of length|of size|with length|of the length|of lengths"},
      {Cue::several, "several|multiple|series of|one or more"},
      {Cue::spaced, "space separated|separated by|separated with"},
      {Cue::limit, "at most|at least|more than|less than|up to|exceed*|between|from|to|greater than|than"},

      {Cue::holds,
       "contain*|consist*|has|have|having|holds|include*|given|gives|there is|there are|there will be|"
       "starts with|begins with|described by|described with|described as|specified by|provided|receive"},
      {Cue::then,
       "then|follow|follows|followed by|after that|after this|after it|after them|finally|come|comes"},
      {Cue::joins, "and|as well as"},
      {Cue::explains,
       "where|denot*|represent*|describ*|mean*|which|indicat*|that|specifying|showing|defining|correspond*|"
       "respectively|, the|, number of|, size of|, length of|standing for|stands for|such that|equal*|is "
       "the|are the"},
      {Cue::aside, "guarante*|note|assume|additional constraint*|it is known|hack*|here|consider"},
      {Cue::condition, "if|when|in case"},
      {Cue::type, "type"},

      {Cue::end_of_file,
       "end of file|end of data|end of the file|eof|end of input|end of the input|until the end"},
      {Cue::closing_line, "terminat*|ends with|ended by|not be processed"},
  };
  return kEntries;
}

}  // namespace stress::statement
