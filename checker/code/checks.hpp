#pragma once

#include <functional>

#include "code/formulas.hpp"

namespace stress::code {

enum class Purpose : std::uint8_t { reader, validator, generator };

struct Bounds {
  Expression low;
  Expression high;
};

// Follows a walk through the layout, and writes each constraint as soon as its values are known. A validator
// stops at one that fails, and a generator starts again. A reader has none.
class Checks {
 public:
  Checks(Variables& variables, Formulas& formulas, Purpose purpose);

  // In terms of what is known. The caller must see to them: the rules that they stand for get no check.
  Bounds take_bounds(int id);
  // The same for the rules that are due, and need no loop.
  Words take_conditions();
  void assume(const Expression& truth);
  void assume(const format::Property& property) { properties_.erase(&property); }

  void require(const std::string& condition);
  void learn(int id) { state_.known.insert(id); }
  void settle();  // adds to the sums, and writes the rules that are due

  // `turns` writes a loop, and calls `settle` inside it.
  void repeat(int scope, const std::function<void()>& turns);
  // `branch` is called with the place of each form, from 0.
  void take_forms(const Node& forms, const std::function<void(std::size_t)>& branch);

  [[nodiscard]] Words left_out() const;  // the constraints that could not be written

 private:
  struct State {
    format::Context here;
    std::set<int> known;
    std::set<const void*> done;  // rules, sums and properties
  };

  [[nodiscard]] bool is_known(const Expression& expression) const;
  [[nodiscard]] bool is_here(const format::Context& context) const;
  [[nodiscard]] bool is_due(const format::Rule& rule) const;
  void find_bounds(int id, int side, std::vector<int>& chain, std::vector<Expression>& found);
  void find_room_in_sums(int id, int side, std::vector<Expression>& found) const;
  void write_rule(const format::Rule& rule);
  [[nodiscard]] Words guards_of(const format::Rule& rule) const;
  [[nodiscard]] bool is_gathered(const format::Property& property) const;
  [[nodiscard]] std::string condition_of(const format::Property& property) const;
  bool attempt(int source, const std::function<void()>& writing);

  Variables& variables_;
  Formulas& formulas_;
  const Tree& tree_;
  Listing& out_;
  Purpose purpose_;
  std::vector<format::Rule> rules_;
  std::map<const format::Property*, Words> properties_;  // with the lists that hold their members
  Words index_names_;
  State state_;
  std::set<int> left_out_;
};

}  // namespace stress::code
