// Idea: the first player wins if any path down from the start wins. Instead of walking every path, keep the
// highest and the lowest lead that the player about to move can end with from each vertex.
//
// Complexity: O(N) time and memory.
//
// WRONG. The mistaken belief: the first player chooses the whole path. The opponent makes every second move.
// With the edges 1-4, 4-2 and 4-3, the path 1, 4, 3 wins 4 to 4, but the opponent moves from 4 to 2 and the
// first player loses 3 to 4.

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

  std::vector<std::int64_t> highest(n + 1);
  std::vector<std::int64_t> lowest(n + 1);
  std::reverse(order.begin(), order.end());
  for (const std::size_t v : order) {
    std::int64_t lowest_reply = children[v].empty() ? 0 : std::numeric_limits<std::int64_t>::max();
    std::int64_t highest_reply = -lowest_reply;
    for (const std::size_t child : children[v]) {
      lowest_reply = std::min(lowest_reply, lowest[child]);
      highest_reply = std::max(highest_reply, highest[child]);
    }
    highest[v] = static_cast<std::int64_t>(v) - lowest_reply;
    lowest[v] = static_cast<std::int64_t>(v) - highest_reply;
  }
  for (std::size_t v = 1; v <= n; ++v) {
    std::cout << (highest[v] >= 0 ? "1\n" : "0\n");
  }
}
