#pragma once

#include "format/notation/tokens.hpp"

// Reads expressions. Each function throws Unreadable.
namespace stress::format {

// A `sum` or `count` as it was written. Its id is its place among those of its relation.
struct WrittenSum {
  enum class Span : std::uint8_t { widest, each_case, row, list };

  Expression term;
  Span span;
  int scope;  // where the term is one value, as its writer sees it; kNone if that is where its names are
  // `count(a, x)` and `count(a, a)` are one count for each value. Their term is the list.
  enum class Values : std::uint8_t { one, in_range, occurring } values = Values::one;
};

struct Relation {
  Expression truth;
  bool is_some = false;
  std::vector<WrittenSum> sums;
  int indexes = 0;
};

// Words that it meets are added to the tree.
Relation read_relation(Tokens& tokens, Tree& tree);
Expression read_count(Tokens& tokens, Tree& tree);

// The variable that the next token names.
int read_name(Tokens& tokens, const Tree& tree);

}  // namespace stress::format
