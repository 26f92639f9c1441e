// Idea: put the cards and the plays in two min-heaps. Serve the plays in ascending order, dropping the cards
// that are too small, then print the answers in the original order.
//
// Complexity: O(M log M) time and O(M) memory.
//
// WRONG. The mistaken belief: the order of the plays does not matter. The same cards are used in any order,
// but an earlier play has first pick. Holding 3 and 4 against the plays 2 and 1, the answers are 3 and 4;
// this program serves the 1 first and prints 4 and 3.

#include <cstddef>
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

template <typename T>
using MinHeap = std::priority_queue<T, std::vector<T>, std::greater<>>;

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::size_t n = 0;
  std::size_t m = 0;
  std::size_t k = 0;
  std::cin >> n >> m >> k;
  MinHeap<int> cards;
  for (std::size_t i = 0; i < m; ++i) {
    int card = 0;
    std::cin >> card;
    cards.push(card);
  }
  MinHeap<std::pair<int, std::size_t>> plays;
  for (std::size_t turn = 0; turn < k; ++turn) {
    int play = 0;
    std::cin >> play;
    plays.emplace(play, turn);
  }

  std::vector<int> answers(k);
  while (!plays.empty()) {
    const auto [play, turn] = plays.top();
    plays.pop();
    while (cards.top() <= play) {
      cards.pop();
    }
    answers[turn] = cards.top();
    cards.pop();
  }
  for (const int answer : answers) {
    std::cout << answer << '\n';
  }
}
