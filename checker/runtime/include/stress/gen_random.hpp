// Single decisions. Ranges include both ends. A broken constraint ends the program with status 2.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <iterator>
#include <string>
#include <string_view>

#ifdef STRESS_TAPE
#include "hooks.h"
#endif

namespace gen {

using Int = long long;

namespace detail {

using Word = unsigned long long;

inline Word state = 0;

// SplitMix64.
inline Word next_word() {
  Word word = state += 0x9e3779b97f4a7c15;
  word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
  word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
  return word ^ (word >> 31);
}

// The high half of a 128-bit product, which not every compiler has a type for.
inline Word high_product(Word a, Word b) {
  constexpr Word kLow = 0xffffffff;
  const Word first = (a >> 32) * (b & kLow) + ((a & kLow) * (b & kLow) >> 32);
  const Word second = (a & kLow) * (b >> 32) + (first & kLow);
  return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
}

// Scales a 128-bit fraction to 0..max. That leaves a bias below 2^-64, so nothing need be rejected.
inline Word uniform(Word max) {
  const Word high = next_word();
  const Word range = max + 1;
  if (range == 0) return high;
  const Word carried = high_product(next_word(), range);
  return high_product(high, range) + (high * range + carried < carried ? 1 : 0);
}

enum class Kind { bounded = 0, count = 2, swap = 3 };  // as in hooks.h

inline Word record(Word natural, [[maybe_unused]] Word max, [[maybe_unused]] Kind kind) {
#ifdef STRESS_TAPE
  return __stress_draw(natural, max, static_cast<int>(kind));
#else
  return natural;
#endif
}

inline void open_element() {
#ifdef STRESS_TAPE
  __stress_open_element();
#endif
}

// Unsigned arithmetic lets a range span every Int.
inline Word distance(Int low, Int high) { return static_cast<Word>(high) - static_cast<Word>(low); }
inline Int advance(Int low, Word steps) { return static_cast<Int>(static_cast<Word>(low) + steps); }

inline Int draw(Int low, Int high, Kind kind = Kind::bounded) {
  const Word max = distance(low, high);
  return advance(low, record(uniform(max), max, kind));
}

[[noreturn]] inline void fail(const char* rule, std::initializer_list<Int> values) {
  std::string given;
  for (const Int value : values) given += (given.empty() ? "; got " : ", ") + std::to_string(value);
  std::fprintf(stderr, "gen::%s%s\n", rule, given.c_str());
  std::exit(2);
}

inline void require(bool holds, const char* rule, std::initializer_list<Int> values = {}) {
  if (!holds) fail(rule, values);
}

template <class Items>
Int size_of(const Items& items) {
  return static_cast<Int>(std::size(items));
}

}  // namespace detail

// Restarts the sequence of decisions.
inline void seed(unsigned long long value) {
  detail::state = value;
  detail::state = detail::next_word();
}

// Seeds from all the arguments, so the seed may stand anywhere among them. Needs at least one.
inline void seed(int argc, const char* const* argv) {
  detail::require(argc > 1, "seed(argc, argv) needs a seed on the command line");
  seed(0);
  for (int i = 1; i < argc; ++i) {
    for (const char c : std::string_view(argv[i])) seed(detail::state ^ static_cast<unsigned char>(c));
    seed(detail::state);
  }
}

// Uniform in low..high, and shrinks toward low. Needs low <= high. O(1).
inline Int integer(Int low, Int high) {
  detail::require(low <= high, "integer(low, high) needs low <= high", {low, high});
  return detail::draw(low, high);
}

// The same for a number that counts something. Needs 0 <= low <= high. O(1).
inline Int size(Int low, Int high) {
  detail::require(0 <= low && low <= high, "size(low, high) needs 0 <= low <= high", {low, high});
  return detail::draw(low, high, detail::Kind::count);
}

// A size that is usually small: uniform up to low + 1, 3, 7, ... or high, each limit as likely as another.
// Needs 0 <= low <= high. O(log(high - low)).
inline Int skewed_size(Int low, Int high) {
  detail::require(0 <= low && low <= high, "skewed_size(low, high) needs 0 <= low <= high", {low, high});
  const detail::Word max = detail::distance(low, high);
  detail::Word doublings = 0;
  while (max >> doublings > 1) ++doublings;
  // The tape sees only the result, so the limit never stands in the way of shrinking or steering.
  const detail::Word limit = std::min(max, (2ULL << detail::uniform(doublings)) - 1);
  return detail::advance(low, detail::record(detail::uniform(limit), max, detail::Kind::count));
}

// True `times` in `out_of`, and shrinks toward false. Needs 0 <= times <= out_of and out_of >= 1. O(1).
inline bool chance(Int times, Int out_of) {
  detail::require(0 <= times && times <= out_of && out_of >= 1,
                  "chance(times, out_of) needs 0 <= times <= out_of and out_of >= 1", {times, out_of});
  return detail::draw(1, out_of) > out_of - times;
}

// One of the items, and shrinks toward the first. Needs at least one. O(1) with random access.
template <class Items>
typename Items::value_type pick(const Items& items) {
  detail::require(!std::empty(items), "pick(items) needs at least one item");
  return *std::next(std::begin(items), detail::draw(0, detail::size_of(items) - 1));
}

template <class Item>
Item pick(std::initializer_list<Item> items) {
  return pick<std::initializer_list<Item>>(items);
}

}  // namespace gen
