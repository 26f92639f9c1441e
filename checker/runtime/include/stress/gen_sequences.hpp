// Lists, strings, grids and points. Every n must be at least 0, and every low at most its high.
#pragma once

#include <numeric>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

#include "gen_random.hpp"

namespace gen {

inline constexpr std::string_view lowercase = "abcdefghijklmnopqrstuvwxyz";
inline constexpr std::string_view uppercase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
inline constexpr std::string_view digits = "0123456789";

struct Interval {
  Int left, right;
};

struct Point {
  Int x, y;
};

namespace detail {

// Step i of a shuffle. It looks only backward, so a list can be shuffled while it grows.
template <class Iterator>
void shuffle_step(Iterator first, Int i) {
  std::iter_swap(first + i, first + (i - draw(0, i, Kind::swap)));
}

}  // namespace detail

// Calls action() n times, each as one element that the shrinker may drop: a test, a query.
template <class Action>
void repeat(Int n, Action action) {
  detail::require(n >= 0, "repeat(n, ...), like every list, needs n >= 0", {n});
  for (Int i = 0; i < n; ++i) {
    detail::open_element();
    action();
  }
}

// The same, collecting what make() returns.
template <class Make>
auto list_of(Int n, Make make) {
  std::vector<std::decay_t<decltype(make())>> items;
  items.reserve(static_cast<std::size_t>(std::max<Int>(n, 0)));
  gen::repeat(n, [&] { items.push_back(make()); });
  return items;
}

// n integers in low..high. O(n).
inline std::vector<Int> integers(Int n, Int low, Int high) {
  return list_of(n, [&] { return integer(low, high); });
}

// Deals the integers low..high in random order, each once. Its cost follows the number dealt, not the range.
class Deck {
 public:
  Deck(Int low, Int high) : low_(low), last_(detail::distance(low, high)) {
    detail::require(low <= high, "Deck(low, high) needs low <= high", {low, high});
  }

  // Needs a card to be left. Amortized expected O(1).
  Int deal() {
    detail::require(dealt_ <= last_, "Deck::deal() needs a card to be left");
    if (all_.empty() && dealt_ > last_ / 32) lay_out();
    const detail::Word max = last_ - dealt_;
    const detail::Word place = dealt_ + detail::record(detail::uniform(max), max, detail::Kind::bounded);
    const detail::Word top = at(dealt_++);
    return detail::advance(low_, std::exchange(at(place), top));
  }

 private:
  detail::Word& at(detail::Word place) {
    return all_.empty() ? moved_.try_emplace(place, place).first->second : all_[place];
  }

  // An array is much faster than a hash table, once enough is dealt to pay for it.
  void lay_out() {
    all_.resize(last_ + 1);
    std::iota(all_.begin(), all_.end(), 0ULL);
    for (const auto& [place, card] : moved_) all_[place] = card;
    moved_.clear();
  }

  Int low_;
  detail::Word last_;
  detail::Word dealt_ = 0;
  std::unordered_map<detail::Word, detail::Word> moved_;
  std::vector<detail::Word> all_;
};

// n different integers of low..high, in random order. Needs the range to hold n. Expected O(n).
inline std::vector<Int> distinct(Int n, Int low, Int high) {
  if (n == 0) return {};
  detail::require(n > 0 && low <= high && detail::distance(1, n) <= detail::distance(low, high),
                  "distinct(n, low, high) needs 0 <= n <= high - low + 1", {n, low, high});
  Deck deck(low, high);
  return list_of(n, [&] { return deck.deal(); });
}

// Puts the items in a uniformly random order, and shrinks toward the given one. Needs random access. O(n).
template <class Items>
void shuffle(Items& items) {
  for (Int i = 1; i < detail::size_of(items); ++i) {
    detail::open_element();
    detail::shuffle_step(std::begin(items), i);
  }
}

// The n integers from `first` on, shuffled. O(n).
inline std::vector<Int> permutation(Int n, Int first = 1) {
  detail::require(n >= 0, "permutation(n) needs n >= 0", {n});
  std::vector<Int> items(static_cast<std::size_t>(n));
  for (Int i = 0; i < n; ++i) items[i] = first + i;
  gen::shuffle(items);
  return items;
}

// n integers, each at least `least`, that add up to total; uniform among such lists.
// Needs n >= 1, least >= 0 and n * least <= total <= 2^62. O(n log n).
inline std::vector<Int> partition(Int n, Int total, Int least = 1) {
  detail::require(n >= 1 && least >= 0 && total >= 0 && least <= total / n && total <= 1LL << 62,
                  "partition(n, total, least) needs n >= 1 and 0 <= n * least <= total <= 2^62",
                  {n, total, least});
  const Int places = total - n * least + n - 1;  // stars and bars
  std::vector<Int> parts = distinct(n - 1, 0, places - 1);
  std::sort(parts.begin(), parts.end());
  parts.push_back(places);
  Int start = 0;
  for (Int& part : parts) {
    const Int bar = part;
    part = least + bar - std::exchange(start, bar + 1);
  }
  return parts;
}

// low <= left <= right <= high. O(1).
inline Interval interval(Int low, Int high) {
  const Int one = integer(low, high);
  const Int other = integer(low, high);
  return {std::min(one, other), std::max(one, other)};
}

// n such intervals. O(n).
inline std::vector<Interval> intervals(Int n, Int low, Int high) {
  return list_of(n, [&] { return interval(low, high); });
}

// n characters of a non-empty alphabet, in which a repeated one is likelier. O(n).
inline std::string word(Int n, std::string_view alphabet = lowercase) {
  detail::require(!alphabet.empty(), "word(n, alphabet) needs a non-empty alphabet");
  std::string text;
  repeat(n, [&] { text += pick(alphabet); });
  return text;
}

// A balanced sequence, uniform in shape. `kinds` lists each opening bracket before its closing one, as in
// "()[]". Needs 0 <= pairs <= 10^9. O(pairs).
inline std::string brackets(Int pairs, std::string_view kinds = "()") {
  detail::require(0 <= pairs && pairs <= 1'000'000'000, "brackets(pairs) needs 0 <= pairs <= 10^9", {pairs});
  detail::require(!kinds.empty() && kinds.size() % 2 == 0,
                  "brackets(pairs, kinds) needs kinds like \"()[]\"");
  std::string text;
  std::string owed;
  repeat(2 * pairs, [&] {
    // By the ballot theorem, `closing` in `ways` of the possible endings start with a closing bracket.
    const Int left = 2 * pairs - detail::size_of(text);
    const Int depth = detail::size_of(owed);
    const Int ways = 2 * left * (depth + 1);
    const Int closing = depth * (left + depth + 2);
    if (chance(ways - closing, ways)) {
      const Int kind = kinds.size() > 2 ? integer(0, detail::size_of(kinds) / 2 - 1) : 0;
      text += kinds[2 * kind];
      owed += kinds[2 * kind + 1];
    } else {
      text += owed.back();
      owed.pop_back();
    }
  });
  return text;
}

// Rows of characters. O(rows * columns).
inline std::vector<std::string> grid(Int rows, Int columns, std::string_view alphabet) {
  return list_of(rows, [&] { return word(columns, alphabet); });
}

// Rows of integers in low..high. O(rows * columns).
inline std::vector<std::vector<Int>> matrix(Int rows, Int columns, Int low, Int high) {
  return list_of(rows, [&] { return integers(columns, low, high); });
}

// n points with both coordinates in low..high. O(n).
inline std::vector<Point> points(Int n, Int low, Int high) {
  return list_of(n, [&] { return Point{integer(low, high), integer(low, high)}; });  // braces fix the order
}

// The same, all different. Needs room for n, and high - low < 3 * 10^9. Expected O(n).
inline std::vector<Point> distinct_points(Int n, Int low, Int high) {
  detail::require(low <= high && detail::distance(low, high) < 3'000'000'000,
                  "distinct_points(n, low, high) needs 0 <= high - low < 3 * 10^9", {n, low, high});
  const Int side = high - low + 1;
  detail::require(n <= side * side, "distinct_points(n, low, high) needs room for n points", {n, low, high});
  std::vector<Point> result;
  for (const Int cell : distinct(n, 0, side * side - 1))
    result.push_back({low + cell / side, low + cell % side});
  return result;
}

}  // namespace gen
