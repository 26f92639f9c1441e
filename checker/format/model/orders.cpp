#include "format/model/orders.hpp"

#include <functional>
#include <numeric>
#include <queue>

namespace stress::format {
namespace {

// Taking the lowest first leaves vertices in their own order wherever they can be.
template <class Entry>
using LowestFirst = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

}  // namespace

Order identity(std::size_t size) {
  Order order(size);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

Order inverse(const Order& order) {
  Order places(order.size());
  for (std::uint32_t i = 0; i < order.size(); ++i) places[order[i]] = i;
  return places;
}

// Step i is the first to move item i, so undo them from the last.
Order steps_to(Order order) {
  Order places = inverse(order);
  for (std::size_t i = order.size(); i-- > 0;) {
    const std::uint32_t context = places[i];
    order[context] = order[i];
    places[order[i]] = context;
    order[i] = i - context;
  }
  return order;
}

Order shuffled_by(const Order& steps) {
  Order order = identity(steps.size());
  for (std::size_t i = 1; i < steps.size(); ++i) std::swap(order[i], order[i - steps[i]]);
  return order;
}

Order topological_order(std::size_t vertices, const std::vector<Edge>& edges) {
  std::vector<Order> heads(vertices);
  Order waiting(vertices);
  for (const auto& [tail, head] : edges) {
    heads[tail].push_back(head);
    ++waiting[head];
  }
  LowestFirst<std::uint32_t> ready;
  for (std::uint32_t vertex = 0; vertex < vertices; ++vertex) {
    if (waiting[vertex] == 0) ready.push(vertex);
  }
  Order order;
  while (!ready.empty()) {
    order.push_back(ready.top());
    ready.pop();
    for (const std::uint32_t head : heads[order.back()]) {
      if (--waiting[head] == 0) ready.push(head);
    }
  }
  return order;
}

SpanningTree spanning_tree_of(const std::vector<Edge>& edges) {
  std::vector<Order> lines_at(edges.size() + 1);
  for (std::uint32_t line = 0; line < edges.size(); ++line) {
    lines_at[edges[line].first].push_back(line);
    lines_at[edges[line].second].push_back(line);
  }
  SpanningTree tree{.lines = Order(edges.size())};
  Order vertex_of(edges.size() + 1);
  LowestFirst<Edge> reached;  // labels, and the lines that lead to them
  for (reached.emplace(0, edges.size()); !reached.empty();) {
    const auto [label, line] = reached.top();
    reached.pop();
    vertex_of[label] = tree.labels.size();
    tree.labels.push_back(label);
    const auto other_end = [&, own = label](std::uint32_t at) {
      return edges[at].first ^ edges[at].second ^ own;
    };
    if (line < edges.size()) {
      tree.lines[line] = tree.parents.size();
      tree.parents.push_back(vertex_of[other_end(line)]);
      tree.flips.push_back(edges[line].first == label ? 1 : 0);
    }
    for (const std::uint32_t next : lines_at[label]) {
      if (next != line) reached.emplace(other_end(next), next);
    }
  }
  return tree;
}

}  // namespace stress::format
