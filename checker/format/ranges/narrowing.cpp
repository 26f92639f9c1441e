// Ranges: what the value of an expression says of its variables.

#include "format/ranges/ranges.hpp"

namespace stress::format {
namespace {

Interval up_to(const Number& high) { return {-Number::infinity(), high}; }
Interval at_least(const Number& low) { return {low, Number::infinity()}; }

// How many terms can add up to the total. Unlike a factor, they need not be equal.
Interval counts_for(const Interval& total, const Interval& term) {
  if (total.high < 0) return counts_for(-total, -term);
  if (!term.holds(0)) return cofactor(total, term);
  if (total.low <= 0) return Interval::all();
  return term.high == 0 ? Interval::none() : at_least(std::max(divide_up(total.low, term.high), Number(1)));
}

}  // namespace

bool Ranges::narrow(const Expression& expression, const Interval& target) {
  const Interval present = bound(expression);
  const Interval wanted = meet(present, target);
  if (wanted.is_empty()) return false;
  if (wanted.low == present.low && wanted.high == present.high) return true;
  switch (expression.op) {
    case Op::variable:
    case Op::element:
      return restrict(expression.id, wanted);
    case Op::index:
      return true;
    case Op::sum: {
      const auto [settled, level] = split(expression.id);
      return !level || narrow_rest(tree_.sums[expression.id], *level, wanted - settled);
    }
    default:
      if (!expression.is_truth()) return narrow_operands(expression, wanted);
      return wanted.low == 0 || assume(expression);
  }
}

bool Ranges::narrow_operands(const Expression& operation, const Interval& target) {
  const Expression& a = operation[0];
  const Expression& b = operation.operands.back();
  switch (operation.op) {
    case Op::add:
      return narrow(a, target - bound(b)) && narrow(b, target - bound(a));
    case Op::subtract:
      return narrow(a, target + bound(b)) && narrow(b, bound(a) - target);
    case Op::multiply:
      return narrow(a, cofactor(target, bound(b))) && narrow(b, cofactor(target, bound(a)));
    case Op::divide: {
      const Interval divisor = bound(b);
      return divisor.low <= 0 || narrow(a, target * divisor + Interval{0, divisor.high - 1});
    }
    case Op::remainder: {
      const Interval dividend = bound(a);
      const bool divides = target.high == 0 && dividend.low > 0 && bound(b).low > 0;
      return !divides || (narrow(b, up_to(dividend.high)) && narrow(a, at_least(bound(b).low)));
    }
    case Op::absolute: {
      const Interval value = bound(a);
      return narrow(a, {value.low > -target.low ? target.low : -target.high,
                        value.high < target.low ? -target.low : target.high});
    }
    case Op::minimum:
      return narrow_extreme(operation, target, 1);
    case Op::maximum:
      return narrow_extreme(operation, -target, -1);
    default:
      return true;
  }
}

// A maximum is the minimum of the operands' negatives.
bool Ranges::narrow_extreme(const Expression& operation, const Interval& target, int side) {
  const auto turned = [&](const Interval& range) { return side > 0 ? range : -range; };
  for (const int own : {0, 1}) {
    const bool is_least = turned(bound(operation[1 - own])).low > target.high;
    if (!narrow(operation[own], turned(is_least ? target : at_least(target.low)))) return false;
  }
  return true;
}

bool Ranges::narrow_count(int scope, const Interval& target) {
  return !target.is_empty() && target.high >= 0 &&
         narrow(tree_.scopes[scope].count, target.low > 0 ? target : up_to(target.high));
}

bool Ranges::narrow_rest(const Sum& sum, std::size_t level, const Interval& target) {
  if (level == sum.levels.size()) return within(sum.context, [&] { return narrow(sum.term, target); });
  const int scope = sum.levels[level];
  return within(tree_.scopes[scope].context, [&] {
    const Interval each = unit(sum, level);
    if (!narrow_count(scope, counts_for(target, each))) return false;
    const Interval count = count_of(scope);
    const Interval others{std::max(count.low - 1, Number(0)), count.high - 1};
    return others.is_empty() || narrow_rest(sum, level + 1, target - others * each);
  });
}

bool Ranges::assume(const Expression& truth) {
  switch (truth.op) {
    case Op::less:
    case Op::at_most: {
      const Number gap = truth.op == Op::less ? 1 : 0;
      return narrow(truth[0], up_to(bound(truth[1]).high - gap)) &&
             narrow(truth[1], at_least(bound(truth[0]).low + gap));
    }
    case Op::equal:
      return narrow(truth[0], bound(truth[1])) && narrow(truth[1], bound(truth[0]));
    case Op::unequal:
      return assume_unequal(truth[0], truth[1]) && assume_unequal(truth[1], truth[0]);
    case Op::both:
      return assume(truth[0]) && assume(truth[1]);
    case Op::either:
      return assume_either(truth[0], truth[1]);
    case Op::prime:
      return narrow(truth[0], at_least(2)) && bound(truth).high > 0;
    default:
      return bound(truth).high > 0;
  }
}

bool Ranges::assume_unequal(const Expression& a, const Expression& b) {
  const Interval own = bound(a);
  const Interval other = bound(b);
  if (!other.is_point()) return true;
  return (own.low != other.low || narrow(a, at_least(own.low + 1))) &&
         (own.high != other.low || narrow(a, up_to(own.high - 1)));
}

// Keeps what both branches allow together.
bool Ranges::assume_either(const Expression& a, const Expression& b) {
  const Interval first = bound(a);
  const Interval second = bound(b);
  if (first.low > 0 || second.low > 0) return true;
  if (first.high == 0 || second.high == 0) return assume(first.high == 0 ? b : a);
  const std::size_t start = mark();
  const bool is_possible = assume(a);
  std::vector<std::pair<int, Interval>> narrowed;
  for (std::size_t at = start; at < mark(); ++at)
    narrowed.emplace_back(trail_[at].first, ranges_[trail_[at].first]);
  undo(start);
  const bool is_other_possible = assume(b);
  if (!is_possible) return is_other_possible;
  for (auto& [variable, range] : narrowed) {
    if (is_other_possible) range = hull(range, ranges_[variable]);
  }
  undo(start);
  return std::all_of(narrowed.begin(), narrowed.end(),
                     [&](const auto& entry) { return restrict(entry.first, entry.second); });
}

}  // namespace stress::format
