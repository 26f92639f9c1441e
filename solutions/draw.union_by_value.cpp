// Idea: binary search for the first card above the play, and let disjoint sets skip the used ones by joining
// each used card's value to value + 1.
//
// Complexity: O(N + M log M + K log N) time and O(N) memory.
//
// WRONG. The mistaken belief: the card after v is v + 1, as if every value were held. Holding 2 and 4 against
// the plays 1 and 1, it answers 2 and then 3, a card it never had. The sets should join positions in the
// sorted hand.

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::size_t n = 0;
  std::size_t m = 0;
  std::size_t k = 0;
  std::cin >> n >> m >> k;
  std::vector<unsigned> cards(m);
  for (unsigned& card : cards) {
    std::cin >> card;
  }
  std::sort(cards.begin(), cards.end());

  std::vector<unsigned> next(n + 2);
  std::iota(next.begin(), next.end(), 0U);
  for (std::size_t turn = 0; turn < k; ++turn) {
    unsigned play = 0;
    std::cin >> play;
    unsigned card = *std::upper_bound(cards.begin(), cards.end(), play);
    while (next[card] != card) {
      next[card] = next[next[card]];
      card = next[card];
    }
    std::cout << card << '\n';
    next[card] = card + 1;
  }
}
