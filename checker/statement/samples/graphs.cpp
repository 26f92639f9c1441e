#include "statement/samples/graphs.hpp"

#include <map>
#include <set>

namespace stress::statement::layout {
namespace {

using Edges = std::vector<std::pair<Integer, Integer>>;
using Neighbours = std::map<Integer, std::vector<Integer>>;

Integer reached_from_first(const Edges& edges) {
  Neighbours neighbours;
  for (const auto& [u, v] : edges) {
    neighbours[u].push_back(v);
    neighbours[v].push_back(u);
  }
  std::set<Integer> reached{edges[0].first};
  for (std::vector<Integer> open{edges[0].first}; !open.empty();) {
    const Integer u = open.back();
    open.pop_back();
    for (const Integer v : neighbours[u])
      if (reached.insert(v).second) open.push_back(v);
  }
  return static_cast<Integer>(reached.size());
}

bool has_no_cycle(const Edges& edges) {
  Neighbours successors;
  std::map<Integer, int> entering;
  for (const auto& [u, v] : edges) {
    successors[u].push_back(v);
    entering.emplace(u, 0);
    ++entering[v];
  }
  std::vector<Integer> order;
  for (const auto& [u, count] : entering)
    if (count == 0) order.push_back(u);
  for (std::size_t i = 0; i < order.size(); ++i) {
    for (const Integer v : successors[order[i]])
      if (--entering[v] == 0) order.push_back(v);
  }
  return order.size() == entering.size();
}

bool has_no_loop_or_twin(const Edges& edges) {
  std::set<std::pair<Integer, Integer>> seen;
  return std::ranges::all_of(edges, [&](const auto& edge) {
    return edge.first != edge.second && seen.insert(std::minmax(edge.first, edge.second)).second;
  });
}

}  // namespace

std::optional<Graph> graph_at(const Columns& columns, Slot from) {
  const auto is_end = [&](Slot end) {
    return end < columns.size() && columns[end].kind == Column::Kind::integer && columns[end].is_repeated &&
           !columns[end].is_list && !columns[end].is_count && columns[end].readings[0].scope[from];
  };
  if (!is_end(from) || !is_end(from + 1) || columns[from].step != columns[from + 1].step) return std::nullopt;
  const Integer lowest =
      std::min(std::ranges::min(columns[from].values), std::ranges::min(columns[from + 1].values));
  if (lowest < 0) return std::nullopt;
  for (Slot vertices = 0; vertices < from; ++vertices) {
    if (!columns[vertices].is_single() || columns[vertices].kind != Column::Kind::integer) continue;
    Graph graph{vertices, std::min<Integer>(lowest, 1)};
    bool fits = true;
    bool reaches_last = false;
    for (const auto& run : columns[from].runs()) {
      const Integer count = run[0]->scope[vertices].value_or(0);
      Edges edges;
      for (const Reading* reading : run) {
        edges.emplace_back(*reading->scope[from], *reading->scope[from + 1]);
        const Integer higher = std::max(edges.back().first, edges.back().second) - graph.first + 1;
        fits = fits && higher <= count;
        reaches_last = reaches_last || higher == count;
      }
      graph.is_connected = graph.is_connected && reached_from_first(edges) == count;
      graph.is_tree = graph.is_tree && graph.is_connected && std::ssize(edges) == count - 1;
      graph.is_simple = graph.is_simple && has_no_loop_or_twin(edges);
      graph.is_acyclic = graph.is_acyclic && has_no_cycle(edges);
    }
    if (fits && reaches_last) return graph;
  }
  return std::nullopt;
}

}  // namespace stress::statement::layout
