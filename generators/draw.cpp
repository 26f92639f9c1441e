// Prints one input of draw. Arguments: SEED [max].
//
// Every play gets a card of its own that beats it. The rules may spend that card on another play, but taking
// the smallest card that will do never spoils such a pairing, so an answer always exists. That holds for any
// sequence of draws, and lower draws give smaller inputs.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

namespace {

// One random decision: a number in low..high.
std::size_t draw(std::mt19937& random, std::size_t low, std::size_t high) {
  return std::uniform_int_distribution<std::size_t>(low, high)(random);
}

struct Shape {
  std::size_t n;
  std::size_t m;
  std::size_t k;
  std::size_t highest_play;
  std::size_t widest_gap;  // How far a play may lie below the card that it is paired with.
};

Shape small_shape(std::mt19937& random) {
  // The last is wide enough to cross several 64-bit words.
  constexpr std::array<std::size_t, 4> kLargestN = {8, 12, 30, 200};
  const std::size_t style = draw(random, 0, 3);
  const std::size_t n = draw(random, 2, kLargestN[draw(random, 0, kLargestN.size() - 1)]);
  const std::size_t k = draw(random, 1, n - 1);
  const std::size_t m = draw(random, k, n);
  // Half of the inputs have free plays. The rest have low ones that compete, or ones just below a card.
  return {.n = n, .m = m, .k = k, .highest_play = style == 2 ? 3 : n, .widest_gap = style == 3 ? 2 : n};
}

Shape full_shape(std::mt19937& random) {
  // Low plays are the costly ones: they compete for the same cards, at the front of the sorted hand.
  constexpr std::size_t kN = 4'000'000;
  constexpr std::array<std::size_t, 4> kHighestPlay = {10, 1000, 100'000, kN};
  const std::size_t highest_play = kHighestPlay[draw(random, 0, kHighestPlay.size() - 1)];
  return {.n = kN, .m = kN, .k = 10'000, .highest_play = highest_play, .widest_gap = kN};
}

void print_line(const std::vector<std::size_t>& values) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    std::cout << values[i] << (i + 1 < values.size() ? ' ' : '\n');
  }
}

}  // namespace

int main(int argc, char** argv) {
  const bool full_size = argc == 3 && std::string_view(argv[2]) == "max";
  if (argc != 2 && !full_size) {
    std::cerr << "usage: " << argv[0] << " SEED [max]\n";
    return 2;
  }
  std::mt19937 random(static_cast<std::mt19937::result_type>(std::strtoul(argv[1], nullptr, 10)));
  std::ios::sync_with_stdio(false);
  const auto [n, m, k, highest_play, widest_gap] = full_size ? full_shape(random) : small_shape(random);

  // Deal from the deck 2, 3, ..., n, 1. The 1 beats nothing, so the paired cards must not reach it.
  std::vector<std::size_t> cards(n);
  std::iota(cards.begin(), cards.end(), std::size_t{2});
  cards.back() = 1;
  std::vector<std::size_t> plays(k);
  for (std::size_t i = 0; i < k; ++i) {
    std::swap(cards[i], cards[draw(random, i, n - 2)]);
    const std::size_t lowest_play = cards[i] > widest_gap ? cards[i] - widest_gap : 1;
    plays[i] = draw(random, lowest_play, std::min(cards[i] - 1, highest_play));
  }
  if (m < n) {
    for (std::size_t i = k; i < m; ++i) {
      std::swap(cards[i], cards[draw(random, i, n - 1)]);
    }
    cards.resize(m);
  }
  std::shuffle(cards.begin(), cards.end(), random);

  std::cout << n << ' ' << m << ' ' << k << '\n';
  print_line(cards);
  print_line(plays);
}
