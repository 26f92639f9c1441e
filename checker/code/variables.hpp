#pragma once

#include <set>

#include "code/listing.hpp"
#include "format/model/tree.hpp"

namespace stress::code {

using format::Expression;
using format::Interval;
using format::kNone;
using format::Node;
using format::Number;
using format::Op;
using format::Scope;
using format::Tree;
using format::Variable;

// C++ holds an integer in the first of these that fits. The last is a string of digits.
enum class Width : std::uint8_t { int32, int64, int128, unlimited };
Width width_of(const Interval& range);

// Where a program keeps an input's values. Within a test, each repetition around a name adds a subscript.
class Variables {
 public:
  // A generator keeps its integers within 64 bits, and knows the length of every repetition ahead.
  Variables(const Tree& of, Listing& into, Words taken, bool generates);

  [[nodiscard]] const std::string& name(int id) const { return names_[id]; }
  [[nodiscard]] bool is_taken(const std::string& name) const { return has(taken_, name); }
  std::string new_name(std::string wish);

  [[nodiscard]] int tests() const { return tests_; }  // their scope, if the input ends with them
  [[nodiscard]] bool is_counted(int scope) const;
  [[nodiscard]] const std::string& index(int scope) const { return indexes_[scope]; }  // from 0

  // The scopes that give it a subscript.
  [[nodiscard]] std::vector<int> levels(int id) const;
  // In the current turns, but for so many innermost scopes: "a[i][j]", "a[i]", "a".
  [[nodiscard]] std::string at(int id, std::size_t left_open = 0) const;

  [[nodiscard]] Interval range(int id) const;
  [[nodiscard]] bool is_character(int id) const;
  [[nodiscard]] bool is_digits(int id) const;  // an integer that is kept as a string
  [[nodiscard]] std::string type(int id, std::size_t nested = 0) const;  // in C++, inside so many vectors
  [[nodiscard]] std::string choice(int id, const Number& value) const;   // as a literal

  // Each of these declares what is new.
  void declare(const std::vector<int>& ids);
  void assign(int id, const std::string& value, std::size_t left_open = 0);
  void allocate(int scope, const std::string& count);  // no count: they start empty
  void extend(int scope);                              // by one turn

  // The values that are read in a part of the layout.
  [[nodiscard]] std::vector<int> values_in(const Node& node) const;

  const Tree& tree;
  Listing& out;
  const bool is_generator;

 private:
  [[nodiscard]] std::vector<int> stored_in(int scope) const;
  [[nodiscard]] std::size_t depth_below(int scope, int id) const {
    return tree.path(scope, tree.scope_of(id)).size();
  }
  [[nodiscard]] std::string_view filler(int id) const;
  void declare_each(const std::vector<int>& ids, const std::string& suffix);

  Words taken_;
  Words names_;
  Words indexes_;
  int tests_ = kNone;
  std::set<int> declared_;
};

}  // namespace stress::code
