#include "format/model/expression.hpp"

#include "util/text.hpp"

namespace stress::format {

bool Expression::operator==(const Expression& other) const {
  return op == other.op && id == other.id && number == other.number && operands == other.operands;
}

Expression combine(Op op, Expression a, Expression b) {
  Expression result{.op = op};
  if (a.op == Op::constant && b.op == Op::constant) return constant(calculate(result, a.number, b.number));
  if ((op == Op::add || op == Op::subtract) && b == constant(0)) return a;
  if (op == Op::multiply && b == constant(1)) return a;
  if ((op == Op::minimum || op == Op::maximum) && a == b) return a;
  result.operands.push_back(std::move(a));
  result.operands.push_back(std::move(b));
  return result;
}

Expression combine(Op op, Expression a) {
  Expression result{.op = op};
  if (a.op == Op::constant) return constant(calculate(result, a.number, 0));
  result.operands.push_back(std::move(a));
  return result;
}

Expression negation(Expression truth) {
  auto& operands = truth.operands;
  switch (truth.op) {
    case Op::less:
    case Op::at_most:
      return combine(truth.op == Op::less ? Op::at_most : Op::less, std::move(operands[1]),
                     std::move(operands[0]));
    case Op::equal:
    case Op::unequal:
      truth.op = truth.op == Op::equal ? Op::unequal : Op::equal;
      return truth;
    case Op::both:
    case Op::either:
      return combine(truth.op == Op::both ? Op::either : Op::both, negation(std::move(operands[0])),
                     negation(std::move(operands[1])));
    default:
      return combine(Op::equal, std::move(truth), constant(0));
  }
}

Number calculate(const Expression& operation, const Number& a, const Number& b) {
  const auto truth = [](bool holds) { return Number(holds ? 1 : 0); };
  switch (operation.op) {
    case Op::add:
      return a + b;
    case Op::subtract:
      return a - b;
    case Op::multiply:
      return a * b;
    case Op::divide:
      return a / b;
    case Op::remainder:
      return a % b;
    case Op::power:
      return power(a, b);
    case Op::absolute:
      return absolute(a);
    case Op::minimum:
      return std::min(a, b);
    case Op::maximum:
      return std::max(a, b);
    case Op::gcd:
      return gcd(a, b);
    case Op::collate:
      return a.is_word() || b.is_word() ? 0 : std::clamp(a.string().compare(b.string()), -1, 1);
    case Op::less:
      return truth(a < b);
    case Op::at_most:
      return truth(a <= b);
    case Op::equal:
      return truth(a == b);
    case Op::unequal:
      return truth(a != b);
    case Op::both:
      return truth(a != 0 && b != 0);
    case Op::either:
      return truth(a != 0 || b != 0);
    case Op::among:
      return truth(a >= 0 && a <= INT8_MAX && has(operation.number.string(), static_cast<char>(a.word())));
    case Op::prime:
      return truth(is_prime(a));
    default:
      throw Undefined{};
  }
}

void visit(const Expression& expression, const std::function<void(const Expression&)>& action) {
  action(expression);
  for (const Expression& operand : expression.operands) visit(operand, action);
}

void rewrite(Expression& expression, const std::function<void(Expression&)>& action) {
  action(expression);
  for (Expression& operand : expression.operands) rewrite(operand, action);
}

std::vector<int> ids_of(const Expression& expression, std::initializer_list<Op> ops) {
  std::vector<int> ids;
  visit(expression, [&](const Expression& part) {
    if (has(ops, part.op) && !has(ids, part.id)) ids.push_back(part.id);
  });
  return ids;
}

std::optional<std::int64_t> offset_of(const Expression& subscript) {
  constexpr std::int64_t kFarthest = 1000;
  if (subscript.op == Op::index) return 0;
  if ((subscript.op != Op::add && subscript.op != Op::subtract) || subscript[0].op != Op::index ||
      subscript[1].op != Op::constant || absolute(subscript[1].number) > kFarthest) {
    return std::nullopt;
  }
  return subscript.op == Op::add ? subscript[1].number.word() : -subscript[1].number.word();
}

}  // namespace stress::format
