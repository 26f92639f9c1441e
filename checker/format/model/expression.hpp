#pragma once

#include <functional>
#include <vector>

#include "format/model/number.hpp"

namespace stress::format {

constexpr int kNone = -1;

// Every value is an integer: a real is scaled, a word or character is its code, and a truth is 0 or 1.
enum class Op : std::uint8_t {
  constant,
  variable,
  element,  // of a variable, at the positions that its operands give
  index,    // a subscript name that ranges over all positions
  sum,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  absolute,
  minimum,
  maximum,
  gcd,
  collate,  // -1, 0 or 1, as two strings stand in the alphabet
  less,     // this and the rest are truths
  at_most,
  equal,
  unequal,
  both,
  either,
  among,  // its operand is one of the characters of the string in `number`
  prime,
};

struct Expression {
  Op op = Op::constant;
  int id = kNone;  // of the variable, index or sum
  Number number;
  std::vector<Expression> operands;

  const Expression& operator[](std::size_t i) const { return operands[i]; }
  bool operator==(const Expression& other) const;
  [[nodiscard]] bool is_variable(int variable) const { return op == Op::variable && id == variable; }
  [[nodiscard]] bool is_truth() const { return op >= Op::less; }
  [[nodiscard]] bool is_comparison() const { return op == Op::less || op == Op::at_most || op == Op::equal; }
};

inline Expression constant(Number number) { return {.number = std::move(number)}; }
inline Expression reference(int variable) { return {.op = Op::variable, .id = variable}; }

// Works out the result at once if the operands are constants, and may then throw Undefined.
Expression combine(Op op, Expression a, Expression b);
Expression combine(Op op, Expression a);
Expression negation(Expression truth);

// The result of any operation that has operands, but `element`.
Number calculate(const Expression& operation, const Number& a, const Number& b);

// Parents come before their operands. Neither looks into a sum.
void visit(const Expression& expression, const std::function<void(const Expression&)>& action);
void rewrite(Expression& expression, const std::function<void(Expression&)>& action);

// Each once, in order of appearance.
std::vector<int> ids_of(const Expression& expression, std::initializer_list<Op> ops);
inline std::vector<int> variables_of(const Expression& e) { return ids_of(e, {Op::variable, Op::element}); }
inline bool uses(const Expression& e, std::initializer_list<Op> ops) { return !ids_of(e, ops).empty(); }

// The c of a subscript `i + c`.
std::optional<std::int64_t> offset_of(const Expression& subscript);

}  // namespace stress::format
