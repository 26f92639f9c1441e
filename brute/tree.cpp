// Idea: play out every game from every start, carrying both scores. The first player needs one move that
// wins; on the second player's turn, the first must win after every move.
//
// Complexity: O(N^2) time, with recursion as deep as the tree, so small inputs only.

#include <cstddef>
#include <cstdint>
#include <iostream>
#include <vector>

namespace {

using Tree = std::vector<std::vector<std::size_t>>;

// Turns the lists of neighbours at and below `v` into lists of children.
void drop_parents(Tree& children, std::size_t v) {
  for (const std::size_t child : children[v]) {
    std::erase(children[child], v);
    drop_parents(children, child);
  }
}

// Whether the first player wins when the token has just arrived on `v` with these scores.
bool first_wins(const Tree& children, std::size_t v, bool first_moves, std::uint64_t first,
                std::uint64_t second) {
  (first_moves ? first : second) += v;
  if (children[v].empty()) {
    return first >= second;
  }
  std::size_t wins = 0;
  for (const std::size_t child : children[v]) {
    if (first_wins(children, child, !first_moves, first, second)) {
      ++wins;
    }
  }
  return first_moves ? wins > 0 : wins == children[v].size();
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::size_t n = 0;
  std::cin >> n;
  Tree children(n + 1);
  for (std::size_t i = 1; i < n; ++i) {
    std::size_t u = 0;
    std::size_t v = 0;
    std::cin >> u >> v;
    children[u].push_back(v);
    children[v].push_back(u);
  }
  drop_parents(children, 1);

  for (std::size_t start = 1; start <= n; ++start) {
    std::cout << (first_wins(children, start, true, 0, 0) ? "1\n" : "0\n");
  }
}
