#pragma once

#include <array>
#include <span>
#include <unordered_map>

#include "format/model/tree.hpp"

namespace stress::format {

// The part of one input that has been read or drawn so far, and what expressions come to on it.
class Values {
 public:
  // A repetition, within the current turn of its parent.
  struct Loop {
    enum class Phase : std::uint8_t { ahead, running, done };

    Phase phase = Phase::ahead;
    std::int64_t count = 0;
    std::int64_t turn = 0;            // from 1
    std::size_t turns = 0;            // in the whole input; a turn's ordinal is how many came before it
    std::vector<std::size_t> starts;  // for each turn of the parent, the ordinal of its first turn

    [[nodiscard]] std::int64_t remaining() const { return count - turn; }
  };

  struct Total {
    Number value;
    bool has_term = false;  // of the current turn
  };

  static constexpr std::size_t kMostSubscripts = 10;
  using Positions = std::array<std::int64_t, kMostSubscripts>;

  explicit Values(const Tree& tree);

  void enter(int scope, std::int64_t count);
  void begin_turn(int id);
  void end_turn(int id);
  // Of values that no sum or subscript needs.
  void skip_turns(int id, std::int64_t turns);
  // A whole turn for each of these characters of a string. With -1 `times`, the last turns are taken back.
  void take_characters(int id, std::string_view text, int times = 1);
  void leave(int scope) { loops_[scope].phase = Loop::Phase::done; }
  void set(int id, const Number& value);
  // Makes it the current value, which is not yet known to stay.
  void propose(int variable, const Number& value) { slots_[variable].value = value; }

  [[nodiscard]] bool is_known(int variable) const { return slots_[variable].is_known; }
  [[nodiscard]] const Number& current(int variable) const { return slots_[variable].value; }
  [[nodiscard]] const Loop& loop(int scope) const { return loops_[scope]; }
  [[nodiscard]] const Total& total(int sum) const { return totals_[sum]; }

  // Nothing if it names a value that is not there. May throw Undefined.
  [[nodiscard]] std::optional<Number> evaluate(const Expression& expression) const;
  [[nodiscard]] std::int64_t count_of(int scope) const;

  // The ordinal of the turn at these positions along the innermost scopes, if it has begun.
  [[nodiscard]] std::optional<std::size_t> locate(int scope, std::span<const std::int64_t> positions) const;
  [[nodiscard]] std::optional<std::size_t> locate(const Expression& element) const;
  [[nodiscard]] std::optional<Number> recall(int variable, std::size_t ordinal) const;

  // An index that is 0 is unbound.
  std::vector<std::int64_t>& indexes() { return indexes_; }
  [[nodiscard]] const std::vector<std::int64_t>& indexes() const { return indexes_; }
  // Gives the rule's unbound indexes every position in turn. Stops, and leaves them so, at the first "no".
  bool at_all_positions(const Rule& rule, const std::function<bool()>& test, std::size_t first = 0);

 private:
  struct Slot {
    Number value;
    bool is_known = false;
    std::vector<std::int64_t> words;  // by ordinal
    std::unordered_map<std::size_t, Number> others;
  };

  Number value_of(const Expression& expression, bool& is_missing) const;
  void add_terms(const std::vector<int>& sums);
  [[nodiscard]] std::pair<std::size_t, std::size_t> run_of(int scope, std::size_t parent_ordinal) const;
  [[nodiscard]] std::optional<std::size_t> locate(const Expression& element, std::size_t levels) const;
  [[nodiscard]] std::int64_t last_position(const Index& index) const;

  const Tree& tree_;
  std::vector<Slot> slots_;
  std::vector<Loop> loops_;
  std::vector<Total> totals_;
  std::vector<std::int64_t> indexes_;
};

}  // namespace stress::format
