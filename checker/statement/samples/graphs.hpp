#pragma once

#include "statement/samples/columns.hpp"

namespace stress::statement::layout {

// Two neighbouring columns that hold the ends of edges, and what every one of their graphs is.
struct Graph {
  Slot vertices = 0;  // their number
  Integer first = 1;  // the lowest of them
  bool is_tree = true;
  bool is_simple = true;
  bool is_connected = true;
  bool is_acyclic = true;  // with directions
};

// The ends are `from` and the next variable.
std::optional<Graph> graph_at(const Columns& columns, Slot from);

}  // namespace stress::statement::layout
