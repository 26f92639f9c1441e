// Idea: let lead(v) be the final lead of the player about to move with the token on v. That player scores v
// and hands the opponent the worst child, so lead(v) = v - min lead(child), and lead(v) = v at a leaf. The
// first player wins when lead(v) >= 0.
//
// Complexity: O(N) time and memory. A path can be 100,000 deep, so there is no recursion, and its leads can
// pass 2^31, so they are 64-bit.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <limits>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::size_t n = 0;
  std::cin >> n;
  std::vector<std::vector<std::size_t>> children(n + 1);
  for (std::size_t i = 1; i < n; ++i) {
    std::size_t u = 0;
    std::size_t v = 0;
    std::cin >> u >> v;
    children[u].push_back(v);
    children[v].push_back(u);
  }

  // Root the tree by dropping each edge that points upward. Breadth-first order puts parents first.
  std::vector<std::size_t> order = {1};
  for (std::size_t i = 0; i < order.size(); ++i) {
    const std::size_t v = order[i];
    for (const std::size_t child : children[v]) {
      std::erase(children[child], v);
      order.push_back(child);
    }
  }

  std::vector<std::int64_t> lead(n + 1);
  std::reverse(order.begin(), order.end());
  for (const std::size_t v : order) {
    std::int64_t reply = children[v].empty() ? 0 : std::numeric_limits<std::int64_t>::max();
    for (const std::size_t child : children[v]) {
      reply = std::min(reply, lead[child]);
    }
    lead[v] = static_cast<std::int64_t>(v) - reply;
  }
  for (std::size_t v = 1; v <= n; ++v) {
    std::cout << (lead[v] >= 0 ? "1\n" : "0\n");
  }
}
