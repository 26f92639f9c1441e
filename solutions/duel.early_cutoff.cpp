// Idea: search the second player's orders depth first, carrying both scores. Once either player has half of
// the 171 points, credit all the remaining orders at once.
//
// Complexity: O(9!) time a test at worst, far less with the cut-off; the recursion is nine deep.
//
// WRONG. The mistaken belief: 171 / 2 points decide the game. The division rounds down to 85, and a player
// who gets there first can still lose 85 to 86.

#include <algorithm>
#include <array>
#include <cstddef>
#include <iostream>
#include <utility>

namespace {

constexpr std::size_t kRounds = 9;
constexpr int kCards = 18;
constexpr int kDecisive = 171 / 2;
constexpr std::array<int, kRounds + 1> kFactorial = {1, 1, 2, 6, 24, 120, 720, 5040, 40'320, 362'880};

using Hand = std::array<int, kRounds>;

// Counts the first player's wins over all orders of second[round..], given the scores so far. Leaves `second`
// as it found it. The scores end up summing to 171, so one of them is decisive by the last round.
int count_wins(const Hand& first, Hand& second, std::size_t round, int first_score, int second_score) {
  if (first_score >= kDecisive) {
    return kFactorial[kRounds - round];
  }
  if (second_score >= kDecisive) {
    return 0;
  }
  int wins = 0;
  for (std::size_t i = round; i < kRounds; ++i) {
    std::swap(second[round], second[i]);
    const int points = first[round] + second[round];
    const int gained = first[round] > second[round] ? points : 0;
    wins += count_wins(first, second, round + 1, first_score + gained, second_score + points - gained);
    std::swap(second[round], second[i]);
  }
  return wins;
}

// The nine cards that are not in `hand`.
Hand complement(const Hand& hand) {
  Hand rest{};
  std::size_t size = 0;
  for (int card = 1; card <= kCards; ++card) {
    if (std::find(hand.begin(), hand.end(), card) == hand.end()) {
      rest[size++] = card;
    }
  }
  return rest;
}

}  // namespace

int main() {
  int tests = 0;
  std::cin >> tests;
  for (int test = 1; test <= tests; ++test) {
    Hand first{};
    for (int& card : first) {
      std::cin >> card;
    }
    Hand second = complement(first);
    const int wins = count_wins(first, second, 0, 0, 0);
    std::cout << '#' << test << ' ' << wins << ' ' << kFactorial[kRounds] - wins << '\n';
  }
}
