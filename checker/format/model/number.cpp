#include "format/model/number.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include <utility>

#include "runtime/dice.hpp"
#include "util/text.hpp"

namespace stress::format {

// A string or an infinity has a size of 0.
struct Large {
  mpz_class size;
  std::string text;
  mutable std::atomic<std::size_t> owners = 0;

  static mpz_class of(const Number& number) {
    return number.is_word() ? mpz_class(number.word_) : number.large_->size * number.sign();
  }

  static Number to_number(mpz_class value) {
    if (value.fits_slong_p() && value != INT64_MIN) return value.get_si();
    Number number = sgn(value);
    value = abs(value);
    number.large_ = new Large{std::move(value)};
    return number;
  }
};

namespace {

// Where both operands are large, the work grows faster than their length.
void require_short(const Number& a, const Number& b) {
  if (!a.is_word() && !b.is_word() && std::max(a.length(), b.length()) > kMostFactorDigits + 1)
    throw Undefined{};
}

}  // namespace

void intrusive_ptr_add_ref(const Large* large) { ++large->owners; }

void intrusive_ptr_release(const Large* large) {
  if (--large->owners == 0) delete large;
}

const std::string& Number::string() const { return large_->text; }

std::size_t Number::length() const {
  if (is_word()) return text().size() - (word_ < 0 ? 1 : 0);
  return large_->size == 0 ? string().size() : mpz_sizeinbase(large_->size.get_mpz_t(), 10);
}

std::optional<Number> Number::read(std::string_view text) {
  const bool is_negative = text.starts_with('-');
  if (is_negative) text.remove_prefix(1);
  if (text.empty() || (text[0] == '0' && (is_negative || text.size() > 1)) ||
      !std::all_of(text.begin(), text.end(), is_digit))
    return std::nullopt;
  return is_negative ? -from_digits(text) : from_digits(text);
}

Number Number::from_digits(std::string_view digits) {
  if (digits.empty()) return 0;
  const auto word = to_number<std::int64_t>(digits);
  return word ? *word : Large::to_number(mpz_class(std::string(digits), 10));
}

Number Number::from_limbs(const std::vector<std::uint64_t>& limbs) {
  mpz_class value;
  mpz_import(value.get_mpz_t(), limbs.size(), -1, sizeof limbs[0], 0, 0, limbs.data());
  return Large::to_number(std::move(value));
}

std::vector<std::uint64_t> Number::limbs() const {
  const mpz_class value = Large::of(*this);
  std::vector<std::uint64_t> limbs((mpz_sizeinbase(value.get_mpz_t(), 2) + 63) / 64);
  mpz_export(limbs.data(), nullptr, -1, sizeof limbs[0], 0, 0, value.get_mpz_t());
  return limbs;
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
  number.large_ = new Large{{}, std::move(text)};
  return number;
}

std::uint64_t Number::to_unsigned() const {
  if (word_ < 0) return 0;
  if (is_word()) return word_;
  return large_->size != 0 && large_->size.fits_ulong_p() ? large_->size.get_ui() : UINT64_MAX;
}

long double Number::to_real() const {
  if (is_word()) return static_cast<long double>(word_);
  const std::size_t shift = std::max<std::size_t>(mpz_sizeinbase(large_->size.get_mpz_t(), 2), 64) - 64;
  const mpz_class top = large_->size >> shift;
  return sign() * std::ldexp(static_cast<long double>(top.get_ui()), static_cast<int>(shift));
}

std::string Number::text(int decimals) const {
  std::string text = is_word()           ? std::to_string(std::abs(word_))
                     : large_->size == 0 ? string()
                                         : large_->size.get_str();
  if (const auto places = static_cast<std::size_t>(decimals); places > 0) {
    if (text.size() <= places) text.insert(0, places + 1 - text.size(), '0');
    text.insert(text.size() - places, ".");
  }
  return word_ < 0 ? "-" + text : text;
}

std::uint64_t Number::large_key() const {
  std::uint64_t key = mix(word_);
  for (const char c : string()) key = mix(key + static_cast<unsigned char>(c));
  const mpz_srcptr size = large_->size.get_mpz_t();
  for (mp_size_t at = 0; at < static_cast<mp_size_t>(mpz_size(size)); ++at)
    key = mix(key + mpz_getlimbn(size, at));
  return key;
}

std::strong_ordering Number::compare(const Number& a, const Number& b) {
  const auto size_class = [](const Number& x) { return x.is_word() ? 0 : x.word_; };
  if (size_class(a) != size_class(b)) return size_class(a) <=> size_class(b);
  const int order = cmp(a.large_->size, b.large_->size);
  return (order != 0 ? order * a.sign() : a.string().compare(b.string())) <=> 0;
}

Number Number::add(const Number& a, const Number& b) {
  if (a.is_infinite() || b.sign() == 0) return a;
  return b.is_infinite() ? b : Large::to_number(Large::of(a) + Large::of(b));
}

Number Number::multiply(const Number& a, const Number& b) {
  const int sign = a.sign() * b.sign();
  if (sign == 0) return 0;
  if (a.is_infinite() || b.is_infinite()) return sign < 0 ? -infinity() : infinity();
  if (a == 1 || b == 1) return a == 1 ? b : a;
  require_short(a, b);
  if (std::max(a.length(), b.length()) > kMostDigits) throw Undefined{};
  return Large::to_number(Large::of(a) * Large::of(b));
}

Number operator/(const Number& a, const Number& b) {
  if (b.sign() == 0) throw Undefined{};
  if (b.sign() < 0) return -a / -b;
  if (a.is_word() && b.is_word()) return a.word_ / b.word_ - (a.word_ % b.word_ < 0 ? 1 : 0);
  if (a.is_infinite() || b == 1) return a;
  if (b.is_infinite() || (a.sign() >= 0 && a < b)) return 0;
  require_short(a, b);
  mpz_class quotient;
  mpz_fdiv_q(quotient.get_mpz_t(), Large::of(a).get_mpz_t(), Large::of(b).get_mpz_t());
  return Large::to_number(std::move(quotient));
}

Number power(const Number& base, const Number& exponent) {
  if (exponent.sign() < 0 || exponent > std::int64_t{kMostDigits - 2}) throw Undefined{};
  if (base.is_infinite() && exponent > 0) return exponent % 2 == 0 ? absolute(base) : base;
  const long double digits = std::log10(absolute(base).to_real()) * exponent.to_real();
  if (base != 10 && exponent > 1 && digits > kMostFactorDigits) throw Undefined{};
  mpz_class result;
  mpz_pow_ui(result.get_mpz_t(), Large::of(base).get_mpz_t(), exponent.word());
  return Large::to_number(std::move(result));
}

Number gcd(const Number& a, const Number& b) {
  if (a.is_word() && b.is_word()) return std::gcd(a.word(), b.word());
  require_short(a, b);
  return Large::to_number(gcd(Large::of(a), Large::of(b)));
}

// GMP's test is exact for 64 bits.
bool is_prime(const Number& number) {
  constexpr int kRounds = 24;
  if (!number.is_word()) throw Undefined{};
  return number >= 2 && mpz_probab_prime_p(Large::of(number).get_mpz_t(), kRounds) > 0;
}

}  // namespace stress::format
