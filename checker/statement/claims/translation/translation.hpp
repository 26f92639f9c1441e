#pragma once

#include "statement/claims/names.hpp"

namespace stress::statement {

struct Translation {
  Words lines;      // of the short notation; each follows from the claim
  std::string why;  // empty if they say all that it does
};

// Translates a claim: a formula in the statement's names, in which these calls may also stand.
//   each({a, b}, claim)  the claim with `it` as each subject and `them` as all of them
//   text(s)  made(s, {`#`, range(`a`, `z`)})  real(x, 3)  is(x, `prime`)  unpadded(x)
//   typed(x): a string or a real
//   distinct({a, b})  alike({a, b})  coprime({a, b})  permutation(p, {1, ..., n})  graph(`a tree`, u, v)
//   some(claim)  varies(a_{i})  length(s)  characters(s)  characters(s, 1)
//   count(s, `#`): in each string  occurrences(s_{i,j} = `#`): in all, within a case
//   added(a_{i}): within a case  total(n): over all cases  kind(2): the query has that label
// What it learns, such as which names are strings, it notes in `names`: a second pass may translate more.
Translation translate_claim(Names& names, const Term& claim);

}  // namespace stress::statement
