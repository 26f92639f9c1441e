// Checks an input of draw: the ranges, that the cards are distinct, and that every play has an answer.

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "../validation.hpp"

int main() {
  validation::Input input;
  const std::size_t n = input.number("N", 1, 4'000'000);
  const std::size_t m = input.number("M", 1, n);
  const std::size_t k = input.number("K", 1, std::min<std::size_t>(m, 10'000));
  input.end_line();

  std::vector<bool> held(n + 1);
  for (std::size_t i = 0; i < m; ++i) {
    const std::size_t card = input.number("a card", 1, n);
    if (held[card]) {
      input.reject("card " + std::to_string(card) + " appears twice");
    }
    held[card] = true;
  }
  input.end_line();

  std::vector<std::size_t> plays(k);
  for (std::size_t& play : plays) {
    play = input.number("a play", 1, n);
  }
  // Whatever their order, the plays all have answers exactly when the i-th highest card beats the i-th
  // highest play for every i.
  std::sort(plays.begin(), plays.end(), std::greater<>());
  std::size_t card = n + 1;
  for (const std::size_t play : plays) {
    do {
      --card;
    } while (card > play && !held[card]);
    if (card <= play) {
      input.reject("too few cards to answer every play of " + std::to_string(play) + " or more");
    }
  }
  input.end_line();
  input.end_input();
}
