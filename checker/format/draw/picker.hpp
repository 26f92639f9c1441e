#pragma once

#include "format/format.hpp"
#include "format/model/interval.hpp"
#include "format/model/orders.hpp"

namespace stress::format {

// How values are written on the tape. Each call offers the draws that give the proposal, and returns what the
// tape's own draws give. All zeros give the simplest.
class Picker {
 public:
  explicit Picker(Chance& chance) : chance_(chance) {}

  void open_element() { chance_.open_element(); }

  // In the order 0, -1, 1, -2 and so on, or from the end nearest to 0. The draw's max is at least
  // `least_max`.
  Number number(int variable, const Interval& range, const Number& proposal, Draw::Kind kind,
                std::uint64_t least_max = 0);

  std::int64_t word(int variable, std::int64_t low, std::int64_t high, std::int64_t proposal,
                    Draw::Kind kind = Draw::Kind::bounded, std::uint64_t least_max = 0);

  std::uint64_t rank(int variable, std::uint64_t proposal, std::uint64_t max) {
    return draw(variable, kValue, proposal, max);
  }
  Order permutation(int variable, const Order& proposal) { return shuffle(variable, kLabels, proposal); }
  SpanningTree tree(int variable, SpanningTree proposal, bool has_flips);

 private:
  enum Purpose : std::uint8_t { kValue, kDigits, kParents, kLabels, kLines, kFlips, kPurposes };

  std::uint64_t draw(int variable, Purpose purpose, std::uint64_t proposal, std::uint64_t max,
                     Draw::Kind kind = Draw::Kind::bounded) {
    return std::min(chance_.draw(proposal, max, variable * kPurposes + purpose, kind), max);
  }

  Number large_rank(int variable, const Number& proposal, const Number& max);
  Order shuffle(int variable, Purpose purpose, const Order& proposal);

  Chance& chance_;
};

}  // namespace stress::format
