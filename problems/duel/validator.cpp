// Checks an input of duel: up to 100 hands, each of nine distinct cards in 1..18.

#include <array>
#include <cstddef>
#include <string>

#include "../validation.hpp"

int main() {
  constexpr std::size_t kCards = 18;
  validation::Input input;
  const std::size_t tests = input.number("T", 1, 100);
  input.end_line();

  for (std::size_t test = 0; test < tests; ++test) {
    std::array<bool, kCards + 1> held{};
    for (std::size_t i = 0; i < kCards / 2; ++i) {
      const std::size_t card = input.number("a card", 1, kCards);
      if (held[card]) {
        input.reject("card " + std::to_string(card) + " appears twice");
      }
      held[card] = true;
    }
    input.end_line();
  }
  input.end_input();
}
