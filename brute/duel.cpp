// Idea: try all 9! orders of the second hand and score each game from scratch. Wins and losses are counted
// separately, so nothing rests on the argument that ties are impossible.
//
// Complexity: O(9! * 9) time a test.

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <vector>

int main() {
  int tests = 0;
  std::cin >> tests;
  for (int test = 1; test <= tests; ++test) {
    std::vector<int> first(9);
    for (int& card : first) {
      std::cin >> card;
    }
    std::vector<int> second;
    for (int card = 1; card <= 18; ++card) {
      if (std::find(first.begin(), first.end(), card) == first.end()) {
        second.push_back(card);
      }
    }

    int wins = 0;
    int losses = 0;
    do {
      int lead = 0;
      for (std::size_t round = 0; round < first.size(); ++round) {
        const int points = first[round] + second[round];
        lead += first[round] > second[round] ? points : -points;
      }
      wins += lead > 0 ? 1 : 0;
      losses += lead < 0 ? 1 : 0;
    } while (std::next_permutation(second.begin(), second.end()));
    std::cout << '#' << test << ' ' << wins << ' ' << losses << '\n';
  }
}
