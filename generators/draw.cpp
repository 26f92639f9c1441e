// Prints one input of draw. Arguments: SEED [max].
//
// Every play gets a card of its own that beats it. The rules may spend that card on another play, but taking
// the smallest card that will do never spoils such a pairing, so an answer always exists.

#include <algorithm>
#include <iostream>
#include <stress/gen.hpp>
#include <string_view>
#include <vector>

namespace {

using gen::Int;

struct Plan {
  Int n, m, k;
  Int highest_play;
  Int widest_gap;  // how far a play may lie below the card that it is paired with
};

Plan small_plan() {
  // Half of the inputs have free plays. The rest have low ones that compete, or ones just below a card.
  const Int style = gen::integer(0, 3);
  const Int n = gen::size(2, gen::pick({8, 12, 30, 200}));  // 200 crosses several 64-bit words
  const Int k = gen::size(1, n - 1);
  const Int m = gen::size(k, n);
  return {.n = n, .m = m, .k = k, .highest_play = style == 2 ? 3 : n, .widest_gap = style == 3 ? 2 : n};
}

Plan full_plan() {
  // Low plays are the costly ones: they compete for the same cards, at the front of the sorted hand.
  constexpr int kN = 4'000'000;
  return {
      .n = kN, .m = kN, .k = 10'000, .highest_play = gen::pick({10, 1000, 100'000, kN}), .widest_gap = kN};
}

}  // namespace

int main(int argc, char** argv) {
  const bool full_size = argc == 3 && std::string_view(argv[2]) == "max";
  if (argc != 2 && !full_size) {
    std::cerr << "usage: " << argv[0] << " SEED [max]\n";
    return 2;
  }
  gen::seed(argc, argv);
  const Plan plan = full_size ? full_plan() : small_plan();

  gen::Deck deck(2, plan.n);  // the 1 beats nothing, so no play is paired with it
  std::vector<Int> cards;
  const auto plays = gen::list_of(plan.k, [&] {
    const Int card = cards.emplace_back(deck.deal());
    return gen::integer(std::max<Int>(1, card - plan.widest_gap), std::min(card - 1, plan.highest_play));
  });

  if (plan.m == plan.n) {
    cards = gen::permutation(plan.n);
  } else {
    const Int spare = plan.m - plan.k;
    gen::repeat(spare, [&] { cards.push_back(deck.deal()); });
    if (spare > 0 && gen::chance(spare, plan.n - plan.k)) cards.back() = 1;
    gen::shuffle(cards);
  }

  gen::print(plan.n, plan.m, plan.k);
  gen::print(cards);
  gen::print(plays);
}
