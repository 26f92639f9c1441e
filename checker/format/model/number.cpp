#include "format/model/number.hpp"

#include <algorithm>
#include <atomic>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <utility>

#include "runtime/dice.hpp"
#include "util/text.hpp"

namespace stress::format {
namespace {

using Wide = unsigned __int128;
using Large =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

constexpr std::size_t kWordDigits = 19;

std::string magnitude(const Number& a) {
  return a.is_word() ? std::to_string(std::abs(a.word())) : a.digits();
}

Number with_sign(int sign, std::string_view digits) {
  return sign < 0 ? -Number::from_digits(digits) : Number::from_digits(digits);
}

// Boost converts from and to decimal in quadratic time.
Large to_large(const Number& a) {
  const std::string digits = magnitude(a);
  if (digits.size() > kMostFactorDigits) throw Undefined{};
  return Large(digits.c_str());
}

std::uint64_t power_modulo(std::uint64_t base, std::uint64_t exponent, std::uint64_t modulus) {
  std::uint64_t result = 1;
  for (; exponent > 0; exponent /= 2, base = Wide{base} * base % modulus) {
    if (exponent % 2 == 1) result = Wide{result} * base % modulus;
  }
  return result;
}

}  // namespace

struct Digits {
  std::string text;
  mutable std::atomic<std::size_t> owners = 0;
};

void intrusive_ptr_add_ref(const Digits* digits) { ++digits->owners; }

void intrusive_ptr_release(const Digits* digits) {
  if (--digits->owners == 0) delete digits;
}

const std::string& Number::digits() const { return digits_->text; }

std::optional<Number> Number::read(std::string_view text) {
  const bool is_negative = !text.empty() && text[0] == '-';
  if (is_negative) text.remove_prefix(1);
  if (text.empty() || (text[0] == '0' && (is_negative || text.size() > 1))) return std::nullopt;
  std::uint64_t word = 0;
  for (const char c : text) {
    if (!is_digit(c)) return std::nullopt;
    word = word * 10 + static_cast<unsigned>(c - '0');
  }
  Number number = text.size() < kWordDigits ? Number(static_cast<std::int64_t>(word)) : from_digits(text);
  if (is_negative) number.word_ = -number.word_;
  return number;
}

Number Number::from_digits(std::string_view digits) {
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
  if (digits.empty()) return 0;
  const auto word = digits.size() <= kWordDigits ? to_number<std::int64_t>(digits) : std::nullopt;
  return word ? *word : from_string(std::string(digits));
}

const Number& Number::infinity() {
  static const Number kInfinity = [] {
    Number number = from_string("infinity");
    number.word_ = 2;
    return number;
  }();
  return kInfinity;
}

Number Number::from_string(std::string text) {
  Number number = 1;
  number.digits_ = new Digits{std::move(text)};
  return number;
}

std::uint64_t Number::to_unsigned() const {
  if (word_ < 0) return 0;
  if (is_word()) return word_;
  return digits().size() > kWordDigits + 1 ? UINT64_MAX
                                           : to_number<std::uint64_t>(digits()).value_or(UINT64_MAX);
}

long double Number::to_real() const {
  if (is_word()) return static_cast<long double>(word_);
  long double real = 0;
  for (std::size_t i = 0; i < digits().size() && !std::isinf(real); ++i)
    real = real * 10 + (digits()[i] - '0');
  return real * sign();
}

std::string Number::text(int decimals) const {
  std::string text = magnitude(*this);
  if (const auto places = static_cast<std::size_t>(decimals); places > 0) {
    if (text.size() <= places) text.insert(0, places + 1 - text.size(), '0');
    text.insert(text.size() - places, ".");
  }
  return word_ < 0 ? "-" + text : text;
}

std::uint64_t Number::large_key() const {
  std::uint64_t key = mix(word_);
  for (const char c : digits()) key = mix(key + static_cast<unsigned char>(c));
  return key;
}

std::strong_ordering Number::compare(const Number& a, const Number& b) {
  const auto size_class = [](const Number& x) { return x.is_word() ? 0 : x.word_; };
  if (size_class(a) != size_class(b)) return size_class(a) <=> size_class(b);
  const std::string& x = (a.word_ > 0 ? a : b).digits();
  const std::string& y = (a.word_ > 0 ? b : a).digits();
  return x.size() != y.size() ? x.size() <=> y.size() : x.compare(y) <=> 0;
}

Number Number::add(const Number& a, const Number& b) {
  if (absolute(a) < absolute(b)) return add(b, a);
  if (a.is_infinite() || b.sign() == 0) return a;
  std::string sum = "0" + magnitude(a);
  const std::string other = magnitude(b);
  const int direction = a.sign() * b.sign();
  int carry = 0;
  for (std::size_t place = 1; place <= other.size() || carry != 0; ++place) {
    char& digit = sum[sum.size() - place];
    const int total =
        digit - '0' + carry + (place <= other.size() ? direction * (other[other.size() - place] - '0') : 0);
    carry = total < 0 ? -1 : total / 10;
    digit = static_cast<char>('0' + total - 10 * carry);
  }
  return with_sign(a.sign(), sum);
}

Number Number::multiply(const Number& a, const Number& b) {
  const int sign = a.sign() * b.sign();
  if (sign == 0) return 0;
  if (a.is_infinite() || b.is_infinite()) return sign < 0 ? -infinity() : infinity();
  if (!a.is_word() && !b.is_word()) return with_sign(sign, (to_large(a) * to_large(b)).str());
  if (!b.is_word()) return multiply(b, a);
  if (b.word_ == 1) return a;
  if (!a.is_word() && a.digits().size() > kMostDigits) throw Undefined{};
  std::string product = std::string(kWordDigits, '0') + magnitude(a);
  Wide carry = 0;
  for (auto digit = product.rbegin(); digit != product.rend(); ++digit) {
    carry += static_cast<Wide>(*digit - '0') * static_cast<Wide>(std::abs(b.word_));
    *digit = static_cast<char>('0' + carry % 10);
    carry /= 10;
  }
  return with_sign(sign, product);
}

Number operator/(const Number& a, const Number& b) {
  if (b.sign() == 0) throw Undefined{};
  if (b.sign() < 0) return -a / -b;
  if (a.is_word() && b.is_word()) return a.word_ / b.word_ - (a.word_ % b.word_ < 0 ? 1 : 0);
  if (a.is_infinite() || b == 1) return a;
  if (b.is_infinite()) return 0;
  if (a.sign() < 0) return -((b - a - 1) / b);
  if (a < b) return 0;
  if (!b.is_word()) return Number::from_digits((to_large(a) / to_large(b)).str());
  std::string quotient = a.digits();
  Wide rest = 0;
  for (char& digit : quotient) {
    rest = rest * 10 + static_cast<Wide>(digit - '0');
    digit = static_cast<char>('0' + rest / static_cast<Wide>(b.word_));
    rest %= static_cast<Wide>(b.word_);
  }
  return Number::from_digits(quotient);
}

Number power(const Number& base, const Number& exponent) {
  if (exponent.sign() < 0 || exponent > std::int64_t{kMostDigits - 2}) throw Undefined{};
  if (base == 10) return Number::from_digits("1" + std::string(exponent.word(), '0'));
  if (exponent.sign() == 0) return 1;
  const Number root = power(base, exponent / 2);
  if (!root.is_word() && root.digits().size() > kMostFactorDigits / 2) throw Undefined{};
  return exponent.word() % 2 == 0 ? root * root : root * root * base;
}

Number gcd(Number a, Number b) {
  if (!a.is_word() && !b.is_word()) return Number::from_digits(gcd(to_large(a), to_large(b)).str());
  while (b.sign() != 0) a = std::exchange(b, a % b);
  return absolute(a);
}

// Miller and Rabin's test, which these bases make exact for 64 bits.
bool is_prime(const Number& number) {
  if (!number.is_word()) throw Undefined{};
  if (number < 2) return false;
  const std::uint64_t n = number.to_unsigned();
  constexpr std::uint64_t kBases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  for (const std::uint64_t base : kBases) {
    if (n % base == 0) return n == base;
  }
  const int twos = __builtin_ctzll(n - 1);
  constexpr std::uint64_t kFirstPseudoprimeToFour = 3'215'031'751;
  return std::all_of(std::begin(kBases),
                     n < kFirstPseudoprimeToFour ? std::begin(kBases) + 4 : std::end(kBases),
                     [&](std::uint64_t base) {
                       std::uint64_t x = power_modulo(base, (n - 1) >> twos, n);
                       if (x == 1) return true;
                       for (int i = 1; i < twos && x != n - 1; ++i) x = Wide{x} * x % n;
                       return x == n - 1;
                     });
}

}  // namespace stress::format
