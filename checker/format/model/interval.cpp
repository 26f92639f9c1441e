#include "format/model/interval.hpp"

namespace stress::format {

Interval operator*(const Interval& a, const Interval& b) {
  if (a.low.sign() >= 0 && b.low.sign() >= 0) return {a.low * b.low, a.high * b.high};
  const auto [low, high] = std::minmax({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
  return {low, high};
}

Interval operator/(const Interval& a, const Interval& b) {
  if (b.high.sign() < 0) return -a / -b;
  if (b.low.sign() <= 0) return hull(a, -a);
  const Number least = b.high.is_infinite() && a.high.sign() < 0 ? Number(-1) : a.high / b.high;
  return {std::min(a.low / b.low, a.low / b.high), std::max(a.high / b.low, least)};
}

Interval operator%(const Interval& a, const Interval& b) {
  if (b.low.sign() <= 0) return hull(b, -b);
  return a.low.sign() >= 0 && a.high < b.low ? a : Interval{0, b.high - 1};
}

Interval absolute(const Interval& a) { return {absolute(a.simplest()), std::max(-a.low, a.high)}; }

Interval power(const Interval& base, const Interval& exponent) {
  const auto or_else = [](const Number& a, const Number& b, const Number& otherwise) {
    try {
      return power(a, b);
    } catch (const Undefined&) {
      return otherwise;
    }
  };
  const Interval size = absolute(base);
  const Number high = or_else(std::max(size.high, Number(1)), exponent.high, Number::infinity());
  const bool is_even = exponent.is_point() && exponent.low % 2 == 0;
  if (base.low.sign() < 0 && !is_even) return {-high, high};
  return {size.low.sign() == 0 ? 0 : or_else(size.low, exponent.low, 1), high};
}

std::uint64_t farthest(const Interval& a, const Number& point) {
  return absolute(a - Interval::only(point)).high.to_unsigned();
}

Interval cofactor(const Interval& product, Interval factor) {
  if (factor.low.sign() < 0 && factor.high.sign() <= 0) return cofactor(-product, -factor);
  if (factor.low.sign() == 0 && !product.holds(0)) factor.low = 1;
  if (factor.is_empty()) return Interval::none();
  if (factor.low.sign() <= 0) return Interval::all();
  return {std::min(divide_up(product.low, factor.low), divide_up(product.low, factor.high)),
          std::max(product.high / factor.low, product.high / factor.high)};
}

}  // namespace stress::format
