// Ranges: the interval of an expression.

#include "format/model/estimate.hpp"
#include "format/ranges/ranges.hpp"

namespace stress::format {
namespace {

constexpr std::int64_t kDigitsPerWork = 8;

std::int64_t weight(const Number& number) {
  return number.is_word() ? 0 : static_cast<std::int64_t>(number.length()) / kDigitsPerWork;
}

}  // namespace

Interval Ranges::bound(const Expression& expression) {
  switch (expression.op) {
    case Op::constant:
      return Interval::only(expression.number);
    case Op::variable:
      return values_.is_known(expression.id) ? Interval::only(values_.current(expression.id))
                                             : ranges_[expression.id];
    case Op::element:
      return is_positioned_ ? bound_element(expression) : ranges_[expression.id];
    case Op::index: {
      if (is_positioned_) return Interval::only(values_.indexes()[expression.id]);
      const auto index = std::find_if(rule_->indexes.begin(), rule_->indexes.end(),
                                      [&](const Index& i) { return i.id == expression.id; });
      return {1, std::max(count_of(index->scope).high, Number(1))};
    }
    case Op::sum: {
      const auto [settled, level] = split(expression.id);
      return level ? settled + rest(tree_.sums[expression.id], *level) : settled;
    }
    default: {
      const Interval a = bound(expression[0]);
      return operate(expression, a, expression.operands.size() > 1 ? bound(expression[1]) : Interval{});
    }
  }
}

Interval Ranges::operate(const Expression& operation, const Interval& a, const Interval& b) {
  spend(1 + weight(a.low) + weight(a.high) + weight(b.low) + weight(b.high));
  try {
    if (a.is_point() && b.is_point()) return Interval::only(calculate(operation, a.low, b.low));
    return estimate(operation, a, b);
  } catch (const Undefined&) {
    constexpr std::int64_t kWorkOfThrowing = 100;
    spend(kWorkOfThrowing);
    return operation.op == Op::prime ? Interval{0, 1} : Interval::all();
  }
}

std::optional<std::size_t> Ranges::locate(const Expression& element) {
  Values::Positions positions{};
  for (std::size_t level = 0; level < element.operands.size(); ++level) {
    const Interval position = bound(element[level]);
    if (!position.is_point()) return std::nullopt;
    positions[level] = position.low.to_word();
  }
  return values_.locate(tree_.scope_of(element.id), std::span(positions).first(element.operands.size()));
}

bool Ranges::is_current(int variable, std::size_t ordinal) const {
  const Context& context = tree_.variables[variable].context;
  const Values::Loop& loop = values_.loop(context.scope);
  return loop.phase == Values::Loop::Phase::running && ordinal + 1 == loop.turns &&
         !values_.is_known(variable) && is_taken(context) == true;
}

Interval Ranges::bound_element(const Expression& element) {
  if (const auto ordinal = locate(element)) {
    if (is_current(element.id, *ordinal)) return ranges_[element.id];
    if (const auto value = values_.recall(element.id, *ordinal)) return Interval::only(*value);
  }
  is_missing_ = true;
  return {1, 1};
}

Interval Ranges::count_of(int scope) {
  const Interval count = bound(tree_.scopes[scope].count);
  return {std::max(count.low, Number(0)), std::max(count.high, Number(0))};
}

std::optional<bool> Ranges::is_taken(const Context& context) const {
  if (context.form == kNone) return true;
  if (values_.is_known(context.form)) return context.is_in(values_.current(context.form));
  const Interval& form = ranges_[context.form];
  const std::uint64_t possible =
      (std::uint64_t{1} << form.high.word()) - (std::uint64_t{1} << (form.low.word() - 1));
  if ((possible & context.forms) == 0) return false;
  return (possible & ~context.forms) == 0 ? std::optional(true) : std::nullopt;
}

Ranges::Split Ranges::split(int id) {
  const Sum& sum = tree_.sums[id];
  Split parts{Interval::only(values_.total(id).value)};
  std::size_t level = 0;
  for (; level < sum.levels.size(); ++level) {
    const Values::Loop& loop = values_.loop(sum.levels[level]);
    if (loop.phase == Values::Loop::Phase::done) return parts;
    if (loop.phase == Values::Loop::Phase::ahead) break;
    parts.settled = parts.settled + Interval::only(loop.remaining()) * units_[id][level];
  }
  if (!values_.total(id).has_term) parts.level = level;
  return parts;
}

Interval Ranges::pending(int sum) {
  const auto level = split(sum).level;
  return level ? rest(tree_.sums[sum], *level) : Interval{};
}

Interval Ranges::unit(const Sum& sum, std::size_t level) { return rest(sum, level + 1); }

Interval Ranges::rest(const Sum& sum, std::size_t level) {
  const bool is_term = level == sum.levels.size();
  const auto taken = is_taken(is_term ? sum.context : tree_.scopes[sum.levels[level]].context);
  if (taken == false) return {};
  const Interval total = is_term ? bound(sum.term) : count_of(sum.levels[level]) * unit(sum, level);
  return taken ? total : hull(total, {});
}

}  // namespace stress::format
