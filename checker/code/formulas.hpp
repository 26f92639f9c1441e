#pragma once

#include <map>

#include "code/variables.hpp"

namespace stress::code {

// The place, from 1, of a scope's current turn.
Expression position_in(int scope);
bool is_position(const Expression& expression);

// A format's expressions as source text, with the meaning that they have there: nothing overflows, and
// division rounds down. Throws Unwritable where C++ has no type for that.
class Formulas {
 public:
  explicit Formulas(Variables& variables)
      : variables_(variables), tree_(variables.tree), out_(variables.out) {}

  [[nodiscard]] std::string text(const Expression& expression) const { return write(expression).text; }
  [[nodiscard]] Expression turns(int scope) const;  // never negative
  [[nodiscard]] std::string count(int scope) const {
    return text(out_.is_cpp() ? turns(scope) : tree_.scopes[scope].count);
  }
  [[nodiscard]] std::string size_of(const std::string& list) const;

  // The list that the subscript at this level goes into.
  [[nodiscard]] std::string list_of(const Expression& element, std::size_t level) const;

  [[nodiscard]] Interval span(const Expression& expression) const;
  [[nodiscard]] std::string type(const Expression& expression) const;  // in C++

  // The caller names these before it uses them. An index counts from 0.
  std::map<int, std::string> sums;
  std::map<int, std::string> indexes;

 private:
  enum Binding { either, both, comparison, sum, product, sign, power, atom };
  struct Term {
    std::string text;
    Binding binding = atom;
  };

  [[nodiscard]] Term write(const Expression& expression) const;
  [[nodiscard]] std::string operand(const Expression& expression, Binding loosest) const;
  [[nodiscard]] Term number(const Number& value) const;
  [[nodiscard]] Term value(const Expression& expression) const;
  [[nodiscard]] Term arithmetic(const Expression& expression) const;
  [[nodiscard]] Term relation(const Expression& expression) const;
  [[nodiscard]] std::string digits(const Expression& expression) const;
  [[nodiscard]] Width width(const Expression& expression) const;

  const Variables& variables_;
  const Tree& tree_;
  const Listing& out_;
};

}  // namespace stress::code
