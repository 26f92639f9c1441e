#pragma once

#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace stress::format {

// Thrown for a division by zero, or a result past the limits below.
struct Undefined {};

constexpr std::size_t kMostDigits = 2'000'000;
constexpr std::size_t kMostFactorDigits = 10'000;  // where neither operand is a machine word

// Shared between copies. Counting them out of line keeps the code for machine words small.
struct Large;
void intrusive_ptr_add_ref(const Large* large);
void intrusive_ptr_release(const Large* large);

// An integer of any size, or an infinity. It is a machine word where it fits, and otherwise GMP's.
class Number {
 public:
  Number() = default;
  Number(std::int64_t word) : word_(word) {}  // NOLINT(google-explicit-constructor); never INT64_MIN

  // Nothing for a plus sign, leading zeros or "-0".
  static std::optional<Number> read(std::string_view text);
  static Number from_digits(std::string_view digits);
  // In base 2^64, the lowest first.
  static Number from_limbs(const std::vector<std::uint64_t>& limbs);
  static Number from_unsigned(std::uint64_t value) {
    return value <= INT64_MAX ? static_cast<std::int64_t>(value) : from_limbs({value});
  }
  static const Number& infinity();

  // A string. It can be stored, hashed and compared for equality.
  static Number from_string(std::string text);

  [[nodiscard]] bool is_word() const { return !large_; }
  [[nodiscard]] bool is_infinite() const { return large_ && (word_ == 2 || word_ == -2); }
  [[nodiscard]] std::int64_t word() const { return word_; }
  [[nodiscard]] int sign() const { return word_ < 0 ? -1 : word_ > 0 ? 1 : 0; }
  [[nodiscard]] const std::string& string() const;
  // Of a string, or in decimal digits, where it may be one too many.
  [[nodiscard]] std::size_t length() const;
  [[nodiscard]] std::vector<std::uint64_t> limbs() const;  // of its absolute value; at least one

  // The nearest value of the type.
  [[nodiscard]] std::int64_t to_word() const { return large_ ? sign() * INT64_MAX : word_; }
  [[nodiscard]] std::uint64_t to_unsigned() const;
  [[nodiscard]] long double to_real() const;

  // With a point before the last `decimals` digits.
  [[nodiscard]] std::string text(int decimals = 0) const;
  [[nodiscard]] std::uint64_t key() const { return large_ ? large_key() : static_cast<std::uint64_t>(word_); }

  friend std::strong_ordering operator<=>(const Number& a, const Number& b) {
    return a.is_word() && b.is_word() ? a.word_ <=> b.word_ : compare(a, b);
  }
  friend bool operator==(const Number& a, const Number& b) {
    return a.word_ == b.word_ && (a.large_.get() == b.large_.get() || compare(a, b) == 0);
  }
  friend Number operator-(Number a) {
    a.word_ = -a.word_;
    return a;
  }
  friend Number operator+(const Number& a, const Number& b) {
    std::int64_t sum = 0;
    const bool fits = a.is_word() && b.is_word() && !__builtin_add_overflow(a.word_, b.word_, &sum);
    return fits && sum != INT64_MIN ? sum : add(a, b);
  }
  friend Number operator-(const Number& a, const Number& b) {
    std::int64_t difference = 0;
    const bool fits = a.is_word() && b.is_word() && !__builtin_sub_overflow(a.word_, b.word_, &difference);
    return fits && difference != INT64_MIN ? difference : add(a, -b);
  }
  friend Number operator*(const Number& a, const Number& b) {
    std::int64_t product = 0;
    const bool fits = a.is_word() && b.is_word() && !__builtin_mul_overflow(a.word_, b.word_, &product);
    return fits && product != INT64_MIN ? product : multiply(a, b);
  }
  // Rounds down, but a finite number over an infinity is 0.
  friend Number operator/(const Number& a, const Number& b);
  friend Number operator%(const Number& a, const Number& b) { return a - a / b * b; }

 private:
  friend struct Large;

  static std::strong_ordering compare(const Number& a, const Number& b);
  static Number add(const Number& a, const Number& b);
  static Number multiply(const Number& a, const Number& b);
  [[nodiscard]] std::uint64_t large_key() const;

  std::int64_t word_ = 0;  // of a large one, the sign; doubled for an infinity
  boost::intrusive_ptr<const Large> large_;
};

inline Number absolute(const Number& a) { return a.sign() < 0 ? -a : a; }
inline Number divide_up(const Number& a, const Number& b) { return -(-a / b); }
Number power(const Number& base, const Number& exponent);
Number gcd(const Number& a, const Number& b);

// Undefined past a machine word.
bool is_prime(const Number& number);

}  // namespace stress::format
