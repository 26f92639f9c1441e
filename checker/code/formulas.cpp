#include "code/formulas.hpp"

#include "format/model/estimate.hpp"
#include "format/notation/stated.hpp"

namespace stress::code {
namespace {

using format::constant;
using format::plus;

constexpr int kFirstPosition = 1000;  // above the indexes of any rule
constexpr std::size_t kFewestZerosAsPower = 6;
constexpr std::size_t kLongestPythonLiteral = 4000;

bool is_named(const Expression& e) { return e.op == Op::variable || e.op == Op::element; }

[[noreturn]] void refuse_size() { throw Unwritable{"its numbers are too large for C++"}; }

}  // namespace

Expression position_in(int scope) { return {.op = Op::index, .id = kFirstPosition + scope}; }

bool is_position(const Expression& expression) {
  return expression.op == Op::index && expression.id >= kFirstPosition;
}

Interval Formulas::span(const Expression& e) const {
  if (e.is_truth()) return {0, 1};
  if (e.op == Op::constant) return Interval::only(e.number);
  if (is_named(e)) return variables_.range(e.id);
  if (is_position(e)) return {1, std::max(span(tree_.scopes[e.id - kFirstPosition].count).high, Number(1))};
  if (e.op == Op::index) return {1, format::kMostInputBytes};
  if (e.op == Op::sum) {
    const format::Sum& total = tree_.sums[e.id];
    Interval all = span(total.term);
    for (const int scope : tree_.path(total.base, total.context.scope))
      all = all * Interval{0, span(position_in(scope)).high};
    return all;
  }
  return format::estimate(e, span(e[0]), span(e.operands.back()));
}

Width Formulas::width(const Expression& e) const {
  if (e.is_truth()) return Width::int32;
  Width widest = width_of(span(e));
  if (e.op == Op::sum || (is_named(e) && tree_.variables[e.id].decimals > 0))
    widest = std::max(widest, Width::int64);
  if (is_named(e)) return widest;
  for (const Expression& part : e.operands) widest = std::max(widest, width(part));
  return widest;
}

std::string Formulas::type(const Expression& expression) const {
  const Width needed = out_.is_cpp() ? width(expression) : Width::int32;
  if (needed == Width::unlimited) refuse_size();
  return needed == Width::int32 ? "int" : needed == Width::int64 ? "long long" : "__int128";
}

Expression Formulas::turns(int scope) const {
  const Expression& stated = tree_.scopes[scope].count;
  return span(stated).low < 0 ? combine(Op::maximum, constant(0), stated) : stated;
}

std::string Formulas::size_of(const std::string& list) const {
  return out_.say({"(int){}.size()", "len({})"}, list);
}

std::string Formulas::list_of(const Expression& element, std::size_t level) const {
  std::string list = variables_.at(element.id, element.operands.size());
  for (std::size_t i = 0; i < level; ++i) list += "[" + text(plus(element[i], -1)) + "]";
  return list;
}

std::string Formulas::operand(const Expression& expression, Binding loosest) const {
  const Term term = write(expression);
  return term.binding < loosest ? "(" + term.text + ")" : term.text;
}

Formulas::Term Formulas::write(const Expression& e) const {
  const auto is_place = [&](const Expression& part) {
    return part.op == Op::index ||
           (part.op == Op::variable && tree_.variables[part.id].kind == Variable::Kind::counter);
  };
  if (e.op == Op::constant) return number(e.number);
  if (e.op == Op::sum && !sums.contains(e.id)) refuse_size();
  if (e.op == Op::sum) return {sums.at(e.id)};
  const bool is_shifted =
      (e.op == Op::add || e.op == Op::subtract) && e[1].op == Op::constant && e[1].number.is_word();
  if (const Expression& place = is_shifted ? e[0] : e; is_place(place)) {
    const std::int64_t shift = 1 + (!is_shifted       ? 0
                                    : e.op == Op::add ? e[1].number.word()
                                                      : -e[1].number.word());
    const std::string& name = place.op == Op::variable ? variables_.index(tree_.scope_of(place.id))
                              : is_position(place)     ? variables_.index(place.id - kFirstPosition)
                                                       : indexes.at(place.id);
    return shift == 0 ? Term{name}
                      : Term{fmt::format("{} {} {}", name, shift < 0 ? '-' : '+', std::abs(shift)), sum};
  }
  if (is_named(e)) {
    if (out_.is_cpp() && width(e) > Width::int64) refuse_size();
    const int decimals = tree_.variables[e.id].decimals;
    if (decimals == 0) return value(e);
    return {out_.say({"llround({} * 1e{})", "round({} * 1e{})"}, value(e).text, decimals)};
  }
  if (e.op == Op::add && is_shifted && e[1].number < 0)
    return write(combine(Op::subtract, e[0], constant(-e[1].number)));
  return e.is_truth() ? relation(e) : arithmetic(e);
}

Formulas::Term Formulas::number(const Number& value) const {
  if (value < 0) return {"-" + operand(constant(-value), power), sign};
  std::string written = value.text();
  if (out_.is_cpp()) {
    if (!value.is_word()) refuse_size();
    for (auto at = std::ssize(written) - 3; at > 0 && value >= 1'000'000; at -= 3) written.insert(at, "'");
    return {written};
  }
  if (written.size() > 2 * kFewestZerosAsPower && written.find_first_not_of('9') == std::string::npos)
    return {fmt::format("10**{} - 1", written.size()), sum};
  const std::string stem = written.substr(0, written.find_last_not_of('0') + 1);
  const std::size_t zeros = written.size() - stem.size();
  if (zeros >= kFewestZerosAsPower && stem == "1") return {fmt::format("10**{}", zeros), power};
  if (zeros >= kFewestZerosAsPower && stem.size() == 1)
    return {fmt::format("{} * 10**{}", stem, zeros), product};
  return {written.size() > kLongestPythonLiteral ? fmt::format("int({})", literal(written)) : written};
}

Formulas::Term Formulas::value(const Expression& e) const {
  const auto string = std::ranges::find(tree_.variables, e.id, &Variable::length);
  if (string == tree_.variables.end()) return {list_of(e, e.operands.size())};
  Expression whole = e;
  whole.id = static_cast<int>(string - tree_.variables.begin());
  return {size_of(value(whole).text), sign};
}

Formulas::Term Formulas::arithmetic(const Expression& e) const {
  const Expression& a = e[0];
  const Expression& b = e.operands.back();
  const std::string result = type(e);
  const bool is_cpp = out_.is_cpp();
  const auto infix = [&](std::string_view symbol, Binding binding) {
    const bool may_overflow = is_cpp && width(e) > std::max(width(a), width(b));
    const std::string left =
        may_overflow ? fmt::format("({}){}", result, operand(a, sign)) : operand(a, binding);
    return Term{fmt::format("{} {} {}", left, symbol, operand(b, Binding(binding + 1))), binding};
  };
  const auto call = [&](std::string_view function) {
    const bool types_differ =
        is_cpp && e.op != Op::gcd && (width(a) != width(b) || variables_.is_taken("int"));
    return Term{
        fmt::format("{}{}({}, {})", function, types_differ ? "<" + result + ">" : "", text(a), text(b))};
  };
  const auto remainder = [&] {
    return fmt::format("({0} % {1} + {1}) % {1}", operand(a, product), operand(b, sign));
  };
  const bool rounds_to_zero = is_cpp && (span(a).low < 0 || span(b).low < 0);
  switch (e.op) {
    case Op::add:
      return infix("+", sum);
    case Op::subtract:
      return a == constant(0) ? Term{"-" + operand(b, power), sign} : infix("-", sum);
    case Op::multiply:
      return infix("*", product);
    case Op::divide:
      if (!rounds_to_zero) return infix(is_cpp ? "/" : "//", product);
      return {fmt::format("({} - {}) / {}", text(a), remainder(), operand(b, sign)), product};
    case Op::remainder:
      return rounds_to_zero ? Term{remainder(), product} : infix("%", product);
    case Op::power:
      if (b == constant(2)) return write(combine(Op::multiply, a, a));
      if (!is_cpp) return {fmt::format("{}**{}", operand(a, atom), operand(b, atom)), power};
      return {fmt::format("({})roundl(powl({}, {}))", result, text(a), text(b)), sign};
    case Op::absolute:
      return {fmt::format("abs({})", text(a))};
    default:
      return call(e.op == Op::minimum ? "min" : e.op == Op::maximum ? "max" : "gcd");
  }
}

// An integer of any size, as a C++ string.
std::string Formulas::digits(const Expression& e) const {
  if (is_named(e) && variables_.is_digits(e.id)) return value(e).text;
  if (e.op != Op::constant) {
    if (width(e) > Width::int64) refuse_size();
    return fmt::format("to_string({})", text(e));
  }
  const std::string written = e.number.text();
  const std::size_t start = written.find_last_not_of(written.back()) + 1;
  if (written.size() - start < kFewestZerosAsPower) return literal(written);
  return fmt::format("{} + string({}, '{}')", literal(written.substr(0, start)), written.size() - start,
                     written.back());
}

Formulas::Term Formulas::relation(const Expression& e) const {
  const Expression& a = e[0];
  const Expression& b = e.operands.back();
  if (e.op == Op::prime) return {fmt::format("is_prime({})", text(a))};
  if (e.op == Op::both)
    return {out_.say({"{} && {}", "{} and {}"}, operand(a, both), operand(b, both)), both};
  if (e.op == Op::either) {
    const auto side = [&](const Expression& part) {
      return part.op == Op::either ? text(part) : operand(part, comparison);
    };
    return {out_.say({"{} || {}", "{} or {}"}, side(a), side(b)), either};
  }
  if (e.op == Op::among) {
    const std::string& letters = e.number.string();
    if (letters.size() == 1) return write(combine(Op::equal, a, constant(letters[0])));
    return {out_.say({"string({1}).find({0}) != string::npos", "{0} in {1}"}, text(a), literal(letters)),
            comparison};
  }
  const std::string_view symbol = e.op == Op::less      ? "<"
                                  : e.op == Op::at_most ? "<="
                                  : e.op == Op::equal   ? "=="
                                                        : "!=";
  const auto compared = [&](const std::string& left, const std::string& right) {
    return Term{fmt::format("{} {} {}", left, symbol, right), comparison};
  };
  if (a.op == Op::collate) {
    const auto side = [&](const Expression& part) {
      return part.op == Op::constant ? literal(part.number.string()) : value(part).text;
    };
    return compared(side(a[0]), side(a[1]));
  }
  const auto is_huge = [&](const Expression& part) {
    return is_named(part) ? variables_.is_digits(part.id) : part.op == Op::constant && !part.number.is_word();
  };
  if (out_.is_cpp() && (is_huge(a) || is_huge(b)))
    return compared(fmt::format("compare_big({}, {})", digits(a), digits(b)), "0");
  const auto side = [&](const Expression& own, const Expression& other) {
    // A long double is exact wherever such a power is near the other side.
    if (out_.is_cpp() && own.op == Op::power && width(own) == Width::unlimited &&
        width(other) <= Width::int64)
      return fmt::format("powl({}, {})", text(own[0]), text(own[1]));
    const bool is_text = is_named(other) && (tree_.variables[other.id].kind == Variable::Kind::word ||
                                             variables_.is_character(other.id));
    if (own.op != Op::constant || !is_text) return operand(own, sum);
    return variables_.choice(other.id, own.number);
  };
  return compared(side(a, b), side(b, a));
}

}  // namespace stress::code
