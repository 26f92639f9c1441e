#pragma once

#include <cstdint>
#include <utility>
#include <vector>

// Orders of 0..n-1, and graphs on those vertices.
namespace stress::format {

using Order = std::vector<std::uint32_t>;
using Edge = std::pair<std::uint32_t, std::uint32_t>;

Order identity(std::size_t size);
Order inverse(const Order& order);

// Step i of a shuffle swaps the items at i and at i - steps[i].
Order steps_to(Order order);
Order shuffled_by(const Order& steps);

// The vertices, each before those that its edges lead to. It is short if there is a cycle.
Order topological_order(std::size_t vertices, const std::vector<Edge>& edges);

// A tree as its tape has it. Edge i joins vertex i + 1 to its parent, which is lower.
struct SpanningTree {
  Order parents;
  Order labels;  // of the vertices
  Order lines;   // the edge on each line
  Order flips;   // for each edge, 1 if the parent is written second

  [[nodiscard]] Edge on_line(std::size_t line) const {
    const std::uint32_t edge = lines[line];
    const Edge ends{labels[parents[edge]], labels[edge + 1]};
    return flips[edge] == 0 ? ends : Edge{ends.second, ends.first};
  }
};

// The edges must be those of a tree.
SpanningTree spanning_tree_of(const std::vector<Edge>& edges);

}  // namespace stress::format
