// Idea: sort the cards, binary search for the first one above the play, then step over those already used.
//
// Complexity: O(M log M + K^2) time and O(M) memory.
//
// Right, and not by luck. The scan looks as if it could cross all M cards, but it only crosses used ones, and
// there are fewer than K of those. The worst case, all plays equal, takes K^2 / 2 = 50 million steps.

#include <algorithm>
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
  std::sort(cards.begin(), cards.end());

  std::vector<char> visited(m);
  for (std::size_t turn = 0; turn < k; ++turn) {
    int play = 0;
    std::cin >> play;
    auto i = static_cast<std::size_t>(std::upper_bound(cards.begin(), cards.end(), play) - cards.begin());
    while (visited[i] != 0) {
      ++i;
    }
    visited[i] = 1;
    std::cout << cards[i] << '\n';
  }
}
