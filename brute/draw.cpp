// Idea: do what the statement says. For each play, look at every card and take the smallest one that is
// greater and not yet discarded.
//
// Complexity: O(M K) time and O(M) memory, so small inputs only.

#include <cstddef>
#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::size_t n = 0;
  std::size_t m = 0;
  std::size_t k = 0;
  std::cin >> n >> m >> k;
  std::vector<int> cards(m);
  for (int& card : cards) {
    std::cin >> card;
  }

  std::vector<bool> visited(m);
  for (std::size_t turn = 0; turn < k; ++turn) {
    int play = 0;
    std::cin >> play;
    std::size_t best = m;
    for (std::size_t i = 0; i < m; ++i) {
      if (!visited[i] && cards[i] > play && (best == m || cards[i] < cards[best])) {
        best = i;
      }
    }
    visited.at(best) = true;  // Throws if the play has no answer, which a valid input rules out.
    std::cout << cards[best] << '\n';
  }
}
