#pragma once

#include "format/check/property_tracker.hpp"
#include "format/ranges/ranges.hpp"

namespace stress::format {

// The values that a variable may be drawn from.
struct Domain {
  Interval range;
  Number step = 1;  // both ends are values
};

// Finds the allowed value nearest to a drawn one. That takes no further draws, so a value has the same place
// on the tape whatever the others are, and an allowed value always stands for itself.
class ValueSearch {
 public:
  ValueSearch(const Tree& tree, Values& values, Ranges& ranges);

  // Before a repetition's first turn.
  void enter(int id);
  // The edges of an acyclic graph are to lead to vertices of higher rank. None means their own order.
  void rank_vertices(int property, Order ranks) { ranks_[property] = std::move(ranks); }
  [[nodiscard]] const PropertyTracker& tracker(int property) const { return trackers_[property]; }

  std::optional<Domain> domain_of(int id);

  // On success the ranges have been narrowed by the value.
  std::optional<Number> seek(int variable, const Domain& domain, const Number& start);
  bool admits(int variable, const Number& value);

  // Once the variable has its value.
  void note(int variable);

  // The constraint that last stood in the way.
  [[nodiscard]] int culprit() const { return is_property_to_blame_ ? culprit_ : ranges_.culprit(); }

 private:
  // What is known not to be allowed, until the repetition starts again.
  struct Memory {
    Table dead_ends;
    Table shortcuts;  // from a blocked value, past others that are
  };

  std::optional<Number> seek_choice(int variable, const Interval& range, const Number& start);
  std::optional<Number> scan(int variable, const Domain& domain, Number value, int direction);
  Number skip_blocked(int variable, const Domain& domain, const Number& start, int direction);
  bool refutes(int variable, const Interval& range);
  bool try_value(int id, const Number& value);
  bool has_value(int variable);
  bool is_blocked(int variable, const Number& value);
  bool allows(int id);
  [[nodiscard]] bool completes(int variable, const Property& property) const;
  [[nodiscard]] bool must_join(int id) const;
  std::uint64_t blocking_key(int variable);

  const Tree& tree_;
  Values& values_;
  Ranges& ranges_;
  std::vector<PropertyTracker> trackers_;
  std::vector<Order> ranks_;
  std::vector<Memory> memories_;
  std::vector<Interval> entry_ranges_;
  std::vector<char> is_on_trial_;
  int culprit_ = kNone;
  bool is_property_to_blame_ = false;
};

}  // namespace stress::format
