// Prints one input of duel. Arguments: SEED [max].
//
// Each hand is dealt card by card from what is left of a sorted deck, so any sequence of draws is valid and a
// lower draw gives a lower card. Small inputs have few tests, because the reference tries 9! orders for each.

#include <cstddef>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <random>
#include <string_view>
#include <vector>

namespace {

constexpr std::size_t kRounds = 9;

// One random decision: a number in low..high.
std::size_t draw(std::mt19937& random, std::size_t low, std::size_t high) {
  return std::uniform_int_distribution<std::size_t>(low, high)(random);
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

  const std::size_t tests = full_size ? 100 : draw(random, 1, 3);
  std::cout << tests << '\n';
  for (std::size_t test = 0; test < tests; ++test) {
    std::vector<int> deck(2 * kRounds);
    std::iota(deck.begin(), deck.end(), 1);
    for (std::size_t round = 1; round <= kRounds; ++round) {
      const auto card = deck.begin() + static_cast<std::ptrdiff_t>(draw(random, 0, deck.size() - 1));
      std::cout << *card << (round < kRounds ? ' ' : '\n');
      deck.erase(card);
    }
  }
}
