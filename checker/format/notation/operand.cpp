#include "format/notation/operand.hpp"

#include <fmt/core.h>

#include <utility>

namespace stress::format {
namespace {

constexpr int kMostScale = 100;

void require_number(const Operand& operand) {
  if (operand.type != Operand::Type::number) throw Mismatch{"arithmetic needs numbers"};
}

Operand scaled(Operand operand, int decimals) {
  if (decimals > kMostScale) throw Mismatch{"it has too many decimals"};
  if (operand.is_rounded && decimals > 0)
    throw Mismatch{"`/` rounds down, so it does not go with reals; multiply instead"};
  operand.value =
      combine(Op::multiply, std::move(operand.value), constant(power(10, decimals - operand.decimals)));
  operand.decimals = decimals;
  return operand;
}

// Drops a constant's trailing zeros, so that 1.5 * 10^5 is an integer.
Operand reduced(Operand operand) {
  Number& number = operand.value.number;
  for (; operand.value.op == Op::constant && operand.decimals > 0 && number % 10 == 0; --operand.decimals) {
    number = number / 10;
  }
  return operand;
}

Operand raised(const Operand& base, const Expression& exponent) {
  if (exponent.op != Op::constant) return {combine(Op::power, integer(base), exponent)};
  const auto times =
      static_cast<int>(std::clamp<std::int64_t>(exponent.number.to_word(), -kMostScale - 1, kMostScale + 1));
  if (times < 0 && base.decimals == 0 && base.value == constant(10)) return {constant(1), base.type, -times};
  return {combine(Op::power, base.value, exponent), base.type, base.decimals * times, base.is_rounded};
}

void refuse_fraction(const Operand& bound, const Operand& bounded, const Tree& tree) {
  const Expression& value = bounded.value.op == Op::absolute ? bounded.value[0] : bounded.value;
  if (bound.value.op != Op::constant || bound.decimals == 0 || bounded.decimals > 0 ||
      (value.op != Op::variable && value.op != Op::element))
    return;
  throw Mismatch{
      fmt::format("it bounds an integer by a fraction; for a real, say `{} is real with 3 decimals`",
                  tree.variables[value.id].name)};
}

// Gives a literal the type of what it is compared with.
void match_literal(Operand& literal, const Operand& other, Tree& tree) {
  if (literal.type != Operand::Type::literal) return;
  const std::string text = literal.value.number.string();
  if (other.type == Operand::Type::word || (other.type == Operand::Type::character && text.size() == 1)) {
    literal = {constant(tree.intern(text)), other.type};
  } else if (const auto number = Number::read(text); number && other.type == Operand::Type::number) {
    literal = {constant(*number)};
  } else {
    literal.type = Operand::Type::string;
  }
}

}  // namespace

Operand numeral(std::string_view text) {
  const std::size_t mark = std::min(text.find('e'), text.size());
  const std::size_t point = std::min(text.find('.'), mark);
  const auto exponent = mark == text.size() ? 0 : to_number<int>(text.substr(mark + 1));
  if (!exponent) throw Undefined{};
  const Number digits = Number::from_digits(replace_all(text.substr(0, mark), ".", ""));
  const std::int64_t shift =
      std::int64_t{*exponent} - static_cast<std::int64_t>(point == mark ? 0 : mark - point - 1);
  if (shift >= 0) return {constant(digits * power(10, shift))};
  if (shift < -kMostScale) throw Mismatch{"it has too many decimals"};
  return reduced({constant(digits), Operand::Type::number, static_cast<int>(-shift)});
}

Operand operand_of(Expression variable, const Tree& tree) {
  const Variable& named = tree.variables[variable.id];
  const auto is_character = [&](std::int64_t code) { return tree.text_of(variable.id, code).size() == 1; };
  Operand::Type type = named.kind == Variable::Kind::string ? Operand::Type::string : Operand::Type::number;
  if (named.kind == Variable::Kind::word || named.kind == Variable::Kind::character) {
    const bool is_short = std::all_of(named.choices.begin(), named.choices.end(), is_character);
    type = is_short ? Operand::Type::character : Operand::Type::word;
  }
  return {std::move(variable), type, named.decimals};
}

Expression integer(const Operand& operand) {
  if (operand.type != Operand::Type::number || operand.decimals > 0) throw Mismatch{"this needs an integer"};
  return operand.value;
}

Operand size_of(Operand operand, const Tree& tree) {
  if (operand.type == Operand::Type::string) return {reference(tree.variables[operand.value.id].length)};
  if (operand.type == Operand::Type::character && operand.value.op == Op::variable) return {constant(1)};
  require_number(operand);
  operand.value = combine(Op::absolute, std::move(operand.value));
  return operand;
}

Operand apply(Op op, Operand a, Operand b) {
  require_number(a);
  require_number(b);
  if (op == Op::power) {
    const Operand result = raised(a, integer(b));
    return scaled(result, result.decimals);
  }
  if (op == Op::divide || op == Op::remainder || op == Op::gcd) {
    return {combine(op, integer(a), integer(b)), a.type, 0, op == Op::divide};
  }
  const bool is_rounded = a.is_rounded || b.is_rounded;
  const int decimals = op == Op::multiply ? a.decimals + b.decimals : std::max(a.decimals, b.decimals);
  if (op != Op::multiply) {
    a = scaled(std::move(a), decimals);
    b = scaled(std::move(b), decimals);
  }
  return reduced(
      scaled({combine(op, std::move(a.value), std::move(b.value)), a.type, decimals, is_rounded}, decimals));
}

Expression compare(std::string_view comparator, Operand a, Operand b, Tree& tree) {
  if (comparator[0] == '>') std::swap(a, b);
  const Op op = comparator == "="        ? Op::equal
                : comparator == "!="     ? Op::unequal
                : comparator.size() == 1 ? Op::less
                                         : Op::at_most;
  match_literal(a, b, tree);
  match_literal(b, a, tree);
  if (a.type != b.type || a.type == Operand::Type::truth) {
    throw Mismatch{"it compares values of different kinds; a character goes in quotes"};
  }
  if (a.type == Operand::Type::word && op != Op::equal && op != Op::unequal)
    throw Mismatch{"words have no order"};
  if (a.type == Operand::Type::string)
    return combine(op, combine(Op::collate, a.value, b.value), constant(0));
  refuse_fraction(a, b, tree);
  refuse_fraction(b, a, tree);
  const int decimals = std::max(a.decimals, b.decimals);
  return combine(op, scaled(std::move(a), decimals).value, scaled(std::move(b), decimals).value);
}

}  // namespace stress::format
