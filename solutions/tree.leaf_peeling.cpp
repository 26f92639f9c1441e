// Idea: peel off leaves until only the root is left, so each vertex goes after all its children, and offer
// its result to its parent. No adjacency lists are needed: keep the XOR of each vertex's remaining
// neighbours, which for a leaf is its parent.
//
// Complexity: O(N) time and memory.
//
// Right. It shares no code with the main solution, so it serves as the reference at full size.

#include <cstddef>
#include <cstdint>
#include <iostream>
#include <optional>
#include <vector>

namespace {

// The points still to come for the player about to move and for the other one.
struct Scores {
  std::int64_t mover = 0;
  std::int64_t other = 0;
};

struct Vertex {
  std::size_t degree = 0;
  std::size_t neighbours_xor = 0;
  std::optional<Scores> best_child;  // The child, among those peeled, that is worst for whoever moves there.
};

// The result of a game that starts on vertex `number`, once all its children are peeled.
Scores play(std::size_t number, const Vertex& vertex) {
  const Scores rest = vertex.best_child.value_or(Scores{});
  return {static_cast<std::int64_t>(number) + rest.other, rest.mover};
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::size_t n = 0;
  std::cin >> n;
  std::vector<Vertex> vertices(n + 1);
  for (std::size_t i = 1; i < n; ++i) {
    std::size_t u = 0;
    std::size_t v = 0;
    std::cin >> u >> v;
    ++vertices[u].degree;
    ++vertices[v].degree;
    vertices[u].neighbours_xor ^= v;
    vertices[v].neighbours_xor ^= u;
  }

  for (std::size_t start = 2; start <= n; ++start) {
    // Peeling a leaf may turn its parent into one, so keep climbing.
    for (std::size_t v = start; v != 1 && vertices[v].degree == 1; v = vertices[v].neighbours_xor) {
      Vertex& parent = vertices[vertices[v].neighbours_xor];
      const Scores offer = play(v, vertices[v]);
      std::optional<Scores>& best = parent.best_child;
      if (!best || offer.other - offer.mover > best->other - best->mover) {
        best = offer;
      }
      vertices[v].degree = 0;
      --parent.degree;
      parent.neighbours_xor ^= v;
    }
  }
  for (std::size_t v = 1; v <= n; ++v) {
    const Scores scores = play(v, vertices[v]);
    std::cout << (scores.mover >= scores.other ? "1\n" : "0\n");
  }
}
