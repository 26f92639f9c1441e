#include "format/model/estimate.hpp"

#include <algorithm>

namespace stress::format {
namespace {

Interval truth_between(bool is_certain, bool is_possible) {
  return {is_certain ? 1 : 0, is_possible ? 1 : 0};
}

}  // namespace

Interval estimate(const Expression& operation, const Interval& a, const Interval& b) {
  switch (operation.op) {
    case Op::add:
      return a + b;
    case Op::subtract:
      return a - b;
    case Op::multiply:
      return operation[0] == operation[1] ? absolute(a) * absolute(a) : a * b;
    case Op::divide:
      return a / b;
    case Op::remainder:
      return a % b;
    case Op::power:
      return power(a, b);
    case Op::absolute:
      return absolute(a);
    case Op::minimum:
      return {std::min(a.low, b.low), std::min(a.high, b.high)};
    case Op::maximum:
      return {std::max(a.low, b.low), std::max(a.high, b.high)};
    case Op::gcd:
      return {0, std::max(absolute(a).high, absolute(b).high)};
    case Op::collate:
      return {-1, 1};
    case Op::less:
      return truth_between(a.high < b.low, a.low < b.high);
    case Op::at_most:
      return truth_between(a.high <= b.low, a.low <= b.high);
    case Op::equal:
      return truth_between(false, a.low <= b.high && b.low <= a.high);
    case Op::unequal:
      return truth_between(a.high < b.low || b.high < a.low, true);
    case Op::both:
      return truth_between(a.low > 0 && b.low > 0, a.high > 0 && b.high > 0);
    case Op::either:
      return truth_between(a.low > 0 || b.low > 0, a.high > 0 || b.high > 0);
    default:
      return {0, 1};
  }
}

}  // namespace stress::format
