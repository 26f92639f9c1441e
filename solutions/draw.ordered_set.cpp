// Idea: keep the hand in a balanced tree, which finds and erases the next greater card in O(log M).
//
// Complexity: O((M + K) log M) time and O(M) memory.
//
// TOO SLOW. The mistaken belief: this is as fast as sorting, since both are O(M log M). Building the tree
// allocates four million nodes, about 200 MB, and each insertion misses the cache on its way down.

#include <cstddef>
#include <iostream>
#include <set>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::size_t n = 0;
  std::size_t m = 0;
  std::size_t k = 0;
  std::cin >> n >> m >> k;
  std::set<int> cards;
  for (std::size_t i = 0; i < m; ++i) {
    int card = 0;
    std::cin >> card;
    cards.insert(card);
  }

  for (std::size_t turn = 0; turn < k; ++turn) {
    int play = 0;
    std::cin >> play;
    const auto answer = cards.upper_bound(play);
    std::cout << *answer << '\n';
    cards.erase(answer);
  }
}
