#pragma once

#include "format/format.hpp"
#include "format/interval.hpp"
#include "format/orders.hpp"

namespace stress::format {

// How values are written on the tape. Each call offers the draws that give the wish, and returns what the
// tape's own draws give. All zeros give the simplest.
class Picker {
 public:
  explicit Picker(Chance& chance) : chance_(chance) {}

  void open_element() { chance_.open_element(); }

  // In the order 0, -1, 1, -2 and so on, or from the end nearest to 0. The draw's max is at least
  // `least_max`.
  Number number(int variable, const Interval& range, const Number& wish, Draw::Kind kind,
                std::uint64_t least_max = 0);

  std::int64_t word(int variable, std::int64_t low, std::int64_t high, std::int64_t wish,
                    Draw::Kind kind = Draw::Kind::bounded, std::uint64_t least_max = 0);

  std::uint64_t rank(int variable, std::uint64_t wish, std::uint64_t max) {
    return draw(variable, kValue, wish, max);
  }
  Order permutation(int variable, const Order& wish) { return shuffle(variable, kLabels, wish); }
  SpanningTree tree(int variable, SpanningTree wish, bool has_flips);

 private:
  enum Purpose : std::uint8_t { kValue, kDigits, kParents, kLabels, kLines, kFlips, kPurposes };

  std::uint64_t draw(int variable, Purpose purpose, std::uint64_t wish, std::uint64_t max,
                     Draw::Kind kind = Draw::Kind::bounded) {
    return std::min(chance_.draw(wish, max, variable * kPurposes + purpose, kind), max);
  }

  Number large_rank(int variable, const Number& wish, const Number& max);
  Order shuffle(int variable, Purpose purpose, const Order& wish);

  Chance& chance_;
};

}  // namespace stress::format
