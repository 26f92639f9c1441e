#pragma once

#include <set>

#include "format/check/table.hpp"
#include "format/model/orders.hpp"
#include "format/model/values.hpp"

namespace stress::format {

// What a property has to remember of its repetition. It takes each turn from the members' current values.
class PropertyTracker {
 public:
  PropertyTracker(const Property& property, const Tree& tree, const Values& values)
      : property_(property), tree_(tree), values_(values) {}

  // Sets aside room for so many turns.
  void start(std::size_t expected);

  // Whether the turn agrees with those before it. A cycle shows only at the end.
  [[nodiscard]] bool allows();
  void add();
  // Both at once.
  bool try_add();
  [[nodiscard]] bool is_complete() const;

  // Of an order.
  [[nodiscard]] const std::optional<Number>& previous() const { return previous_; }
  // Of brackets: how many are open after the current character.
  [[nodiscard]] std::int64_t depth() const;

  // Of counts: how many more turns the values that are still too rare need after the current one.
  [[nodiscard]] Number owed_after() const { return owed_ + owed_by_turn(); }
  // A value near this one that has occurred, if there is no room left for a new one.
  [[nodiscard]] std::optional<Number> needed_repeat(const Number& near, std::int64_t remaining) const;

  // Of a graph.
  [[nodiscard]] const Interval& vertices() const { return vertices_; }
  [[nodiscard]] Number components() const { return vertices_.high - vertices_.low + 1 - joins_; }
  [[nodiscard]] std::uint32_t component_of(int member);
  [[nodiscard]] bool joins() {
    return component_of(property_.members[0]) != component_of(property_.members[1]);
  }

 private:
  [[nodiscard]] const Number& value(std::size_t member) const {
    return values_.current(property_.members[member]);
  }
  [[nodiscard]] std::uint64_t key() const;
  [[nodiscard]] bool is_in_order() const;
  [[nodiscard]] std::int64_t occurrences() const { return std::max<std::int64_t>(taken_.get(key()), 0); }
  [[nodiscard]] Number owed_by_turn() const;
  void count();
  std::uint32_t vertex_of(const Number& label);

  const Property& property_;
  const Tree& tree_;
  const Values& values_;
  Table taken_;  // tuples, or the numbers of vertices where there are too many to list
  std::optional<Number> previous_;
  std::string open_;
  Interval times_;  // that each value is to occur
  bool counts_absent_ = false;
  Number owed_;
  Number last_counted_;
  std::set<Number> too_rare_;
  Interval vertices_;
  std::size_t listed_ = 0;             // the vertices that are numbered by their labels
  std::vector<std::int32_t> parents_;  // in a component's tree; for its root, minus its size
  std::int64_t joins_ = 0;
  std::vector<Edge> edges_;
};

std::vector<PropertyTracker> trackers_of(const Tree& tree, const Values& values);

}  // namespace stress::format
