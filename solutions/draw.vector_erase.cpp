// Idea: keep the hand in a sorted vector, binary search for the answer, and erase it.
//
// Complexity: O(M log M + M K) time and O(M) memory.
//
// TOO SLOW. The mistaken belief: a play costs one binary search. The erase also shifts every later card, so
// a low play moves 16 MB, and there can be 10,000 of them.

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

  for (std::size_t turn = 0; turn < k; ++turn) {
    int play = 0;
    std::cin >> play;
    const auto answer = std::upper_bound(cards.begin(), cards.end(), play);
    std::cout << *answer << '\n';
    cards.erase(answer);
  }
}
