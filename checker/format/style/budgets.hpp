#pragma once

#include "format/ranges/ranges.hpp"
#include "runtime/dice.hpp"

namespace stress::format {

// Bends proposals so that what a sum or a product allows is shared out, rather than taken by whoever comes
// first.
class Budgets {
 public:
  Budgets(const Tree& tree, const Values& values, Ranges& ranges, Dice& dice)
      : tree_(tree), values_(values), ranges_(ranges), dice_(dice) {}

  // The proposal, or the greatest length that takes no more than so many fair shares of each sum.
  Number share_length(int variable, const Interval& range, Number proposal, int shares);
  // The greatest number of turns of which each can still be as long as it may.
  Number fewest_large(int variable, const Interval& range);
  // The greatest length that lets the variable's competitor be as long.
  Number squarest(int variable, const Interval& range);

  // The part of a value's range that forces no later length beyond its reach, as a large k would with `k <=
  // n`.
  Interval keeping_short(int variable, const Interval& range,
                         const std::function<std::uint64_t(int)>& reach_of);

  // A window for a value that is a term, in which the terms come to about the right total.
  Interval share_window(int variable, const Interval& range, Interval window);
  // The proposal, or another choice, so that what is counted turns up anywhere rather than first or last.
  Number share_choice(int id, const Number& proposal);
  // The same for all characters of a string, before their first turn.
  void share_characters(int id, std::string& text);

 private:
  // The turns of a sum's running repetitions that are left, with the current one.
  [[nodiscard]] std::int64_t turns_left(const Sum& sum) const;
  // One turn's share of what the sum lacks of a limit, rounded up or down at random.
  Number share_of(int sum, const Number& limit);
  Number greatest(int variable, Interval range, const std::function<bool(const Number&)>& is_fine);

  const Tree& tree_;
  const Values& values_;
  Ranges& ranges_;
  Dice& dice_;
};

}  // namespace stress::format
