#pragma once

#include <algorithm>

#include "format/model/number.hpp"

namespace stress::format {

// The integers from `low` to `high`. Each operation gives an interval that holds all of its results.
struct Interval {
  Number low;
  Number high;

  static Interval all() { return {-Number::infinity(), Number::infinity()}; }
  static Interval none() { return {1, 0}; }
  static Interval only(const Number& value) { return {value, value}; }

  [[nodiscard]] bool is_empty() const { return low > high; }
  [[nodiscard]] bool is_point() const { return low == high; }
  [[nodiscard]] bool is_finite() const { return !low.is_infinite() && !high.is_infinite(); }
  [[nodiscard]] bool holds(const Number& value) const { return low <= value && value <= high; }
  [[nodiscard]] const Number& nearest(const Number& value) const {
    return value < low ? low : std::min(value, high);
  }
  [[nodiscard]] Number simplest() const { return nearest(0); }
};

inline Interval meet(const Interval& a, const Interval& b) {
  return {std::max(a.low, b.low), std::min(a.high, b.high)};
}
inline Interval hull(const Interval& a, const Interval& b) {
  return {std::min(a.low, b.low), std::max(a.high, b.high)};
}
inline Interval operator-(const Interval& a) { return {-a.high, -a.low}; }
inline Interval operator+(const Interval& a, const Interval& b) { return {a.low + b.low, a.high + b.high}; }
inline Interval operator-(const Interval& a, const Interval& b) { return {a.low - b.high, a.high - b.low}; }
Interval operator*(const Interval& a, const Interval& b);
Interval operator/(const Interval& a, const Interval& b);
Interval operator%(const Interval& a, const Interval& b);
Interval absolute(const Interval& a);
Interval power(const Interval& base, const Interval& exponent);

// How far the interval reaches from a point; at most UINT64_MAX.
std::uint64_t farthest(const Interval& a, const Number& point);

// What, times something in `factor`, can be in `product`.
Interval cofactor(const Interval& product, Interval factor);

}  // namespace stress::format
