#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/habit.hpp"

// One attempt of a validator that runs backwards. Its stdin holds a text, the pins, the rules and a Request.
// It answers on stdout with a text, the steps, the sites and a Reply. Both are taken apart from the end.
namespace stress::backwards {

// With what a habit starts afresh.
enum class Scope : std::uint8_t { list, line, input };

struct Rule {
  std::uint64_t reach = 0;  // how far to go from the simplest value
  std::uint32_t site = 0;
  std::uint32_t model = 0;  // another site
  Habit habit = Habit::free;
  bool is_length = false;
  Scope scope = Scope::list;
};

// A value at a site. As a pin it overrides the site's habit; a site uses up its pins in order.
struct Step {
  static constexpr std::int64_t kLoose = INT64_MIN;  // a pin that leaves the value to the habit

  std::int64_t value = 0;
  std::uint64_t site = 0;

  bool operator==(const Step&) const = default;
};

struct Request {
  std::uint64_t seed = 0;
  std::uint64_t most_steps = 0;
  std::uint64_t usual_reach = 0;  // of a number or a length without a rule
  std::uint64_t rules = 0;
  std::uint64_t pins = 0;
  // The last `sentinel` pins stand apart: they end the input, once their first site has had its `rounds`.
  std::uint64_t sentinel = 0;
  std::uint64_t rounds = 0;
  bool uses_tape = false;
  bool forwards = false;  // read the text, and take the steps that would print it
  bool ranks = false;     // give each step as the tape would hold it
};

// It starts empty. Integers are kept apart from reals, since a double cannot hold them all.
struct Interval {
  std::int64_t lower = INT64_MAX;
  std::int64_t upper = INT64_MIN;
  double real_lower = HUGE_VAL;
  double real_upper = -HUGE_VAL;

  void include(const Interval& other) {
    *this = {std::min(lower, other.lower), std::max(upper, other.upper),
             std::min(real_lower, other.real_lower), std::max(real_upper, other.real_upper)};
  }
};

// A place in the validator that reads something, and what it met in this attempt.
struct Site {
  enum class Kind : std::uint32_t { integer, real, length, letter, choice };

  Interval bounds;
  Interval values;
  std::uint64_t span = 0;
  std::uint64_t distance = 0;
  std::uint64_t steps = 0;
  std::uint32_t id = 0;
  Kind kind = Kind::integer;
  char name[40] = {};

  [[nodiscard]] bool has_size() const { return kind <= Kind::length; }
};

struct Reply {
  static constexpr std::uint64_t kMark = 0x7364'7261'776b'6362;
  static constexpr std::uint64_t kMostTraced = 1 << 16;
  enum class Ending : std::uint32_t { accepted, rejected, too_long, too_slow, unfinished };

  std::uint64_t text = 0;
  std::uint64_t traced = 0;
  std::uint64_t sites = 0;
  std::uint64_t steps = 0;
  std::uint64_t blocks = 0;       // of the validator's own code, that it ran
  std::uint64_t checks = 0;       // that it passed
  std::uint64_t check_lines = 0;  // on how many lines those are
  std::uint32_t line = 0;         // of the check that failed
  Ending ending = Ending::rejected;
  std::uint64_t looked_ahead = 0;  // so the text may read otherwise than it was drawn
  std::uint64_t mark = kMark;
};

template <class T>
void put(std::string& bytes, std::span<const T> items) {
  bytes.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
}

// Takes `count` items off the end; none if there are not so many.
template <class T>
std::vector<T> take_last(std::string_view& bytes, std::uint64_t count) {
  if (count == 0 || count > bytes.size() / sizeof(T)) return {};
  std::vector<T> items(count);
  std::memcpy(items.data(), bytes.data() + bytes.size() - count * sizeof(T), count * sizeof(T));
  bytes.remove_suffix(count * sizeof(T));
  return items;
}

}  // namespace stress::backwards
