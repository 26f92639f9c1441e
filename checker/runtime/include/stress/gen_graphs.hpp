// Trees and graphs as lists of edges, in random order. Vertices are 1..n, with n <= 10^9. No graph has a loop
// or a repeated edge.
#pragma once

#include <cmath>

#include "gen_sequences.hpp"

namespace gen {

struct Edge {
  Int u, v;
};

struct WeightedEdge {
  Int u, v, weight;
};

enum class Shape {
  uniform,  // every labelled tree is as likely; about sqrt(n) deep
  shallow,  // each vertex hangs from any earlier one; about log n deep
  deep,     // each hangs from one of the last three
  path,
  star,
  caterpillar,  // a path with leaves
  binary,       // at most two children each
};

namespace detail {

inline constexpr Int kMostVertices = 1'000'000'000;

// Chooses an earlier vertex as the parent of 2, 3, ..., n in turn.
class Growth {
 public:
  Growth(Int n, Shape shape) : n_(n), shape_(shape) {
    require(1 <= n && n <= kMostVertices, "tree(n), rooted or not, needs 1 <= n <= 10^9", {n});
  }

  Int parent_of(Int v) {
    switch (shape_) {
      case Shape::uniform:  // Aldous's construction, which is uniform once relabelled
        return std::min(draw(1, n_), v - 1);
      case Shape::shallow:
        return draw(1, v - 1);
      case Shape::deep:
        return draw(std::max<Int>(1, v - 3), v - 1);
      case Shape::path:
        return v - 1;
      case Shape::star:
        break;
      case Shape::caterpillar:
        return chance(1, 2) ? std::exchange(spine_end_, v) : spine_end_;
      case Shape::binary: {
        const Int slot = draw(0, size_of(vacancies_) - 1);
        vacancies_.push_back(v);
        return std::exchange(vacancies_[slot], v);
      }
    }
    return 1;
  }

 private:
  Int n_;
  Shape shape_;
  Int spine_end_ = 1;
  std::vector<Int> vacancies_ = {1, 1};
};

inline void flip_at_random(Edge& edge) {
  if (chance(1, 2)) std::swap(edge.u, edge.v);
}

inline std::vector<Edge> relabelled(std::vector<Edge> edges, const std::vector<Int>& labels) {
  for (Edge& edge : edges) edge = {labels[edge.u - 1], labels[edge.v - 1]};
  return edges;
}

// All the draws of a vertex stand together, so that deleting them deletes the vertex.
inline std::vector<Edge> grow_tree(Int n, Shape shape, Int fixed_labels) {
  Growth growth(n, shape);
  std::vector<Int> labels = {1};
  std::vector<Edge> edges;
  for (Int v = 2; v <= n; ++v) {
    open_element();
    edges.push_back({growth.parent_of(v), v});
    labels.push_back(v);
    shuffle_step(labels.begin() + fixed_labels, v - 1 - fixed_labels);
    flip_at_random(edges.back());
    shuffle_step(edges.begin(), v - 2);
  }
  return relabelled(std::move(edges), labels);
}

inline Int pairs_among(Int n) { return n * (n - 1) / 2; }

// Counts from 0 through 1-2, 1-3, 2-3, 1-4, ..., an order that does not depend on n.
inline Edge pair_at(Int index) {
  Int before =
      static_cast<Int>(std::sqrt(2 * static_cast<double>(index))) + 2;  // too high, however it rounds
  while (pairs_among(before) > index) --before;
  return {index - pairs_among(before) + 1, before + 1};
}

inline bool has_room(Int n, Int m) { return 0 <= n && n <= kMostVertices && 0 <= m && m <= pairs_among(n); }

// m of the edges that edge_at(0), ..., edge_at(choices - 1) name.
template <class EdgeAt>
std::vector<Edge> choose_edges(Int m, Int choices, EdgeAt edge_at) {
  if (m == 0) return {};
  Deck deck(0, choices - 1);
  return gen::list_of(m, [&] { return edge_at(deck.deal()); });
}

}  // namespace detail

// A tree with its labels and the ends of its edges shuffled. Needs n >= 1. O(n).
inline std::vector<Edge> tree(Int n, Shape shape = Shape::uniform) { return detail::grow_tree(n, shape, 0); }

// The same, but the shape hangs from vertex 1: the end of a path, the centre of a star.
inline std::vector<Edge> rooted_tree(Int n, Shape shape = Shape::uniform) {
  return detail::grow_tree(n, shape, 1);
}

// The parents of vertices 2..n, each smaller than its child. Needs n >= 1. O(n).
inline std::vector<Int> parents(Int n, Shape shape = Shape::uniform) {
  detail::Growth growth(n, shape);
  Int v = 1;
  return list_of(n - 1, [&] { return growth.parent_of(++v); });
}

// A uniform undirected graph. Needs 0 <= m <= n(n - 1)/2. Expected O(m).
inline std::vector<Edge> graph(Int n, Int m) {
  detail::require(detail::has_room(n, m), "graph(n, m) needs 0 <= n <= 10^9 and 0 <= m <= n(n - 1)/2",
                  {n, m});
  return detail::choose_edges(m, detail::pairs_among(n), [](Int index) {
    Edge edge = detail::pair_at(index);
    detail::flip_at_random(edge);
    return edge;
  });
}

// A spanning tree of this shape, and further edges. Needs 0 <= n - 1 <= m <= n(n - 1)/2. Expected O(m).
inline std::vector<Edge> connected_graph(Int n, Int m, Shape shape = Shape::uniform) {
  detail::require(detail::has_room(n, m) && n >= 1 && m >= n - 1,
                  "connected_graph(n, m) needs 1 <= n <= 10^9 and n - 1 <= m <= n(n - 1)/2", {n, m});
  const std::vector<Int> parent = parents(n, shape);
  std::vector<Edge> edges = detail::choose_edges(m - (n - 1), detail::pairs_among(n - 1), [&](Int index) {
    // Vertex v may still join v - 2 earlier ones: all but its parent.
    const Edge pair = detail::pair_at(index);
    const Int v = pair.v + 1;
    return Edge{pair.u < parent[v - 2] ? pair.u : pair.u + 1, v};
  });
  for (Int v = 2; v <= n; ++v) edges.push_back({parent[v - 2], v});
  const std::vector<Int> labels = permutation(n);
  for (Int i = 0; i < m; ++i) {
    detail::open_element();
    detail::flip_at_random(edges[i]);
    detail::shuffle_step(edges.begin(), i);
  }
  return detail::relabelled(std::move(edges), labels);
}

// Edges from u to v that form no cycle, relabelled. Needs 0 <= m <= n(n - 1)/2. Expected O(n + m).
inline std::vector<Edge> dag(Int n, Int m) {
  detail::require(detail::has_room(n, m), "dag(n, m) needs 0 <= n <= 10^9 and 0 <= m <= n(n - 1)/2", {n, m});
  std::vector<Edge> edges = detail::choose_edges(m, detail::pairs_among(n), detail::pair_at);
  return detail::relabelled(std::move(edges), permutation(n));
}

// Edges from u in 1..left to v in 1..right. Needs 0 <= m <= left * right. Expected O(m).
inline std::vector<Edge> bipartite_graph(Int left, Int right, Int m) {
  detail::require(detail::has_room(left, 0) && detail::has_room(right, 0) && 0 <= m && m <= left * right,
                  "bipartite_graph(left, right, m) needs sides in 0..10^9 and 0 <= m <= left * right",
                  {left, right, m});
  return detail::choose_edges(m, left * right, [&](Int i) { return Edge{i / right + 1, i % right + 1}; });
}

// The same edges, with weights in low..high. O(m).
inline std::vector<WeightedEdge> weighted(const std::vector<Edge>& edges, Int low, Int high) {
  auto next = edges.begin();
  return list_of(detail::size_of(edges), [&] {
    const Edge edge = *next++;
    return WeightedEdge{edge.u, edge.v, integer(low, high)};
  });
}

}  // namespace gen
