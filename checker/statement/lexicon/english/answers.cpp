#include "statement/lexicon/languages.hpp"

namespace stress::statement {

std::span<const Entry<AnswerWord>> english_answers() {
  using enum AnswerWord;
  static constexpr Entry<AnswerWord> kEntries[] = {
      {print, "print|prints|output|contain|contains|write|report|display"},
      {each, "for each|for every|for any of the|one for each|test cases"},
      {choice, "print any|output any|print one of|output one of"},
      {yes, "yes|possible"},
      {no, "no|impossible|none"},
      {failure,
       "is impossible|it's impossible|not possible|no such|there is no|there are no|there's no|not exist|"
       "doesn't exist|don't exist|cannot|can't|no solution|no answer|no way"},
      {filler,
       "a|an|the|one|single|only|just|first|firstly|line|lines|in|on|of|at|to|is|it|as|with|which|that|equal|"
       "denoting|indicating|representing|word|string|positive|non negative|real|follows|following|format|"
       "answer|two|three|the output|of output|output file|output "
       "line|achievable|required|sought|total|overall"},
      {one_number, "integer"},
      {quantity,
       "number|count|amount|cost|price|sum|time|length|distance|size|score|profit|weight|value|area|money"},
      {length_of, "length of the|length of a|size of the|size of a"},
      {index_of, "number of the|index"},
      {extreme, "minimum|minimal|maximum|maximal|smallest|largest|least|greatest|fewest|highest|lowest"},
      {longest, "longest|shortest|a minim*|a maxim*"},
      {later, "next|then|after|subsequent"},
      {later_line,
       "second line|next line|next lines|following lines|last line|followed by|each of the next|each of the "
       "following|in the next|on the next"},
      {settles,
       "lexicograph*|alphabetical*|increasing order|ascending order|decreasing order|descending order|sorted "
       "order|order of increasing|input order|unique|modulo|how many|number of ways|number of such"},
      {not_optimal,
       "have to minimi*|need to minimi*|required to minimi*|necessary to minimi*|need not minimi*|"
       "have to be minim*|need to be minim*|need not be minim*|necessarily minim*|necessarily the minim*|"
       "have to maximi*|need to maximi*|required to maximi*|have to be maxim*|need not be maxim*"},
      {construction,
       "satisf*|such a|such an|a valid|a possible|one possible|one way|an example|a suitable|construct*"},
      {question, "if|whether|at least"},
  };
  return kEntries;
}

}  // namespace stress::statement
