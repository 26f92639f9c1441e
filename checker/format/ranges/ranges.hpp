#pragma once

#include <span>

#include "format/model/values.hpp"

namespace stress::format {

// Thrown when the rules take more work than was granted.
struct Exhausted {};

// For each variable that has no value yet, an interval that holds every value that could still lead to a
// valid input. Rules narrow the intervals, in both directions: `k <= n` bounds k as well as n.
//
// Whatever narrows says whether the rules can still hold. After a "no", only `undo` makes sense.
class Ranges {
 public:
  Ranges(const Tree& tree, Values& values, std::int64_t work);

  [[nodiscard]] const Interval& of(int variable) const { return ranges_[variable]; }
  Interval bound(const Expression& expression);

  bool apply(std::span<const int> rules);
  bool suppose(int id, const Interval& range);
  // Applies what depends on the position that a variable is about to be drawn at.
  bool prepare(int id);
  // Before a repetition that has turns is entered.
  bool enter(int scope);

  // Outside its repetition, a sum would take what is supposed of one element for all of them.
  void ignore_sums() { ignores_sums_ = true; }

  [[nodiscard]] std::size_t mark() const { return trail_.size(); }
  void undo(std::size_t mark) {
    for (; trail_.size() > mark; trail_.pop_back())
      ranges_[trail_.back().first] = std::move(trail_.back().second);
  }

  // What the current turn of a sum's innermost running repetition has yet to add to it.
  Interval pending(int sum);
  // What one turn of the repetition at that level of a sum adds to it.
  Interval unit(const Sum& sum, std::size_t level);

  void grant(std::int64_t work) { work_ += work; }
  void spend(std::int64_t work) {
    if ((spent_ += work) > work_) throw Exhausted{};
  }
  [[nodiscard]] std::int64_t spent() const { return spent_; }
  // The constraint that last could not hold.
  [[nodiscard]] int culprit() const { return culprit_; }
  void blame(int source) { culprit_ = source; }

 private:
  // A sum is what is settled or belongs to later turns, and a rest from this level down.
  struct Split {
    Interval settled;
    std::optional<std::size_t> level;
  };

  // Which variables a rule may narrow: none outside a repetition that may be empty, or outside its forms.
  struct Narrowable {
    int depth = 0;
    int form = kNone;
    std::uint64_t forms = kEveryForm;
  };

  // Bounds (bounds.cpp).
  Interval operate(const Expression& operation, const Interval& a, const Interval& b);
  Interval bound_element(const Expression& element);
  std::optional<std::size_t> locate(const Expression& element);
  [[nodiscard]] bool is_current(int variable, std::size_t ordinal) const;
  Interval count_of(int scope);
  Split split(int id);
  Interval rest(const Sum& sum, std::size_t level);
  [[nodiscard]] std::optional<bool> is_taken(const Context& context) const;

  // Narrowing (narrowing.cpp).
  bool narrow(const Expression& expression, const Interval& target);
  bool narrow_operands(const Expression& operation, const Interval& target);
  bool narrow_extreme(const Expression& operation, const Interval& target, int side);
  bool narrow_count(int scope, const Interval& target);
  bool narrow_rest(const Sum& sum, std::size_t level, const Interval& target);
  bool assume(const Expression& truth);
  bool assume_unequal(const Expression& a, const Expression& b);
  bool assume_either(const Expression& a, const Expression& b);

  // Propagation (ranges.cpp).
  bool restrict(int id, const Interval& range);
  bool within(const Context& context, const std::function<bool()>& narrowing);
  bool revise(const Rule& rule);
  bool revise_hooks(int variable);
  bool revise_hook(const Hook& hook);
  bool may_hold_somewhere(const Rule& rule, int variable);
  bool spread(std::size_t from);

  const Tree& tree_;
  Values& values_;
  std::vector<Interval> ranges_;
  std::vector<std::pair<int, Interval>> trail_;  // the ranges that were replaced
  std::vector<std::vector<Interval>> units_;     // by sum and level, as they were on entering
  Narrowable narrowable_;
  const Rule* rule_ = nullptr;
  bool is_positioned_ = false;  // its subscripts mean positions, rather than all elements
  bool is_missing_ = false;
  bool ignores_sums_ = false;
  std::int64_t work_;
  std::int64_t spent_ = 0;
  int culprit_ = kNone;
};

}  // namespace stress::format
