#pragma once

#include "statement/claims/referents.hpp"
#include "statement/claims/rules/predicates.hpp"

namespace stress::statement {

// The graph that an input gives, if any.
struct Graph {
  struct Edges {
    const Variable* from;
    const Variable* to;
    bool is_one_short;             // they are one fewer than something, as a tree's are
    std::optional<Term> vertices;  // their number, if they are numbered from 1
  };

  std::vector<Edges> lists;
  bool has_parents = false;   // each comes before its child, so that they form a tree
  bool is_spoken_of = false;  // the statement has vertices or edges, and the input has a list

  // The claim that it has a shape; nothing if that cannot be said. Only a rule makes a tree of edges
  // that are not one short.
  [[nodiscard]] Yield claim(const std::string& shape, bool is_rule) const;
};

// Also notes in the names whether it is directed.
Graph find_graph(const Sentences& sentences, const std::vector<Lexemes>& lexemes, const Referents& referents);

// The shapes in "the graph is a tree", "a simple connected graph", "no loops or multiple edges".
std::optional<Words> take_shapes(Scan& scan, const Referents& referents);

// The shape that a whole phrase describes, whatever its order: "any city can be reached from any other".
std::optional<Words> take_described_shape(Scan& scan);

}  // namespace stress::statement
