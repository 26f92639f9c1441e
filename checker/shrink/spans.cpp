#include <algorithm>

#include "shrink/passes.hpp"

namespace stress::shrink {
namespace {

// Up to this size a tape can afford the edits that take a quadratic number of tries.
constexpr std::size_t kSmallTape = 64;

Values without(Values values, std::size_t start, std::size_t length) {
  const auto first = values.begin() + static_cast<std::ptrdiff_t>(start);
  values.erase(first, first + static_cast<std::ptrdiff_t>(std::min(length, values.size() - start)));
  return values;
}

// The nearest draw like this one, in the given direction.
std::optional<std::size_t> neighbour(const Draws& draws, std::size_t at, bool forward) {
  for (std::size_t i = at; forward ? ++i < draws.size() : i-- > 0;) {
    if (alike(draws[i], draws[at])) return i;
  }
  return std::nullopt;
}

// Deletes a draw, adds it to a neighbour and lowers the count.
bool merge(Trials& trials, std::size_t count, std::size_t at) {
  for (const bool forward : {false, true}) {
    const auto into = neighbour(trials.draws(), at, forward);
    if (!into || *into <= count) continue;
    // In a range that starts at 1, a draw stands for one more than its value.
    for (const std::uint64_t low : {0, 1}) {
      Values values = trials.with(count, trials.values()[count] - 1);
      values[*into] += values[at] + low;
      if (trials.attempt(without(values, at, 1))) return true;
    }
  }
  return false;
}

// Deletes from a draw up to one of the next like it, which then takes its place.
bool hoist(Trials& trials, std::size_t start) {
  for (std::size_t end = trials.size() - 1; end > start; --end) {
    if (alike(trials.draws()[start], trials.draws()[end]) &&
        trials.attempt(without(trials.values(), start, end - start))) {
      return true;
    }
  }
  return false;
}

}  // namespace

void delete_spans(Trials& trials) {
  for (std::size_t length = trials.size() / 2; length > 0; length /= 2) {
    // A long tape that is still here is long for a reason: leave its fine cuts to the counts.
    if (trials.size() / length > 4 * kSmallTape) break;
    for (std::size_t start = 0; start < trials.size();) {
      const std::size_t size = trials.size();
      trials.attempt(without(trials.values(), start, length));
      if (trials.size() >= size) start += length;
    }
  }
  for (std::size_t start = 0; start < trials.size() && trials.size() <= 4 * kSmallTape; ++start) {
    if (trials.steers(start)) hoist(trials, start);
  }
}

void delete_counted_spans(Trials& trials) {
  for (std::size_t count = 0; count < trials.size() && trials.size() <= 4 * kSmallTape; ++count) {
    const std::size_t longest = trials.size() <= kSmallTape ? 4 : 2;
    for (std::size_t length = 1; length <= longest; ++length) {
      for (std::size_t start = count + 1; start + length <= trials.size() && trials.steers(count);) {
        const Values lowered = trials.with(count, trials.values()[count] - 1);
        if (!trials.attempt(without(lowered, start, length))) ++start;
      }
    }
  }
}

void merge_elements(Trials& trials) {
  for (std::size_t count = 0; count < trials.size() && trials.size() <= 4 * kSmallTape; ++count) {
    for (std::size_t at = count + 1; at < trials.size() && trials.steers(count);) {
      if (!merge(trials, count, at)) ++at;
    }
  }
}

}  // namespace stress::shrink
