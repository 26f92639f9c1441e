#include "guess/loosening.hpp"

#include <functional>

namespace stress::guess {

using namespace statement::layout;

namespace {

constexpr Integer kLongestTried = 1000;
constexpr unsigned kSeedsForLength = 4;

// The last value that is allowed on the way from `good`, which is, to `limit`.
Integer farthest(Integer good, Integer limit, const std::function<bool(Integer)>& allows) {
  const Integer way = limit > good ? 1 : -1;
  if (good == limit || !allows(good + way)) return good;
  good += way;
  // Most bounds are 0, 1 or a power of ten.
  std::vector<Integer> marks{0};
  for (Integer power = kLargestInteger; power > 0; power /= 10) marks.insert(marks.end(), {power, -power});
  std::ranges::sort(marks, {}, [&](Integer mark) { return mark * way; });
  Integer bad = limit + way;
  for (const Integer mark : marks) {
    if (mark * way > good * way && mark * way < bad * way) (allows(mark) ? good : bad) = mark;
  }
  for (Integer next = good + way; next != good && next != bad; next = good + (bad - good) / 2)
    (allows(next) ? good : bad) = next;
  return good;
}

class Loosener {
 public:
  Loosener(Draft& draft, const Columns& columns, const std::vector<SampleLines>& samples,
           Witnesses& witnesses)
      : draft_(draft), columns_(columns), samples_(samples), witnesses_(witnesses) {}

  void run() {
    for (Slot variable = 0; variable < columns_.size(); ++variable) {
      if (!draft_.ranges[variable]) continue;
      Draft wider = draft_;
      if (columns_[variable].is_count || draft_.is_string[variable]) {
        widen_length(wider, variable);
      } else {
        widen_value(wider, variable);
      }
      if (is_sound(wider, {})) draft_ = std::move(wider);
    }
  }

 private:
  void widen_length(Draft& wider, Slot variable) {
    const auto allows = [&](Integer length) {
      Draft pinned = draft_;
      pinned.ranges[variable] = {length, length};
      const std::optional<format::Format> format = pinned.format();
      return format &&
             std::ranges::any_of(small_inputs(*format, kSeedsForLength),
                                 [&](const std::string& input) { return witnesses_.accepts(input); });
    };
    const Column& column = columns_[variable];
    const Range seen = draft_.is_string[variable]
                           ? *draft_.ranges[variable]
                           : Range{std::ranges::min(column.values), std::ranges::max(column.values)};
    wider.ranges[variable] = {
        farthest(seen.least, std::min<Integer>(seen.least, draft_.is_string[variable]), allows),
        farthest(seen.greatest, std::max(seen.greatest, kLongestTried), allows)};
  }

  // Moving a sample's extreme value outwards keeps its list sorted and distinct.
  void widen_value(Draft& wider, Slot variable) {
    const Column& column = columns_[variable];
    const auto [least, greatest] = std::ranges::minmax(column.values);
    const auto bound = [&](Integer seen, Integer limit) {
      return farthest(seen, limit,
                      [&](Integer value) { return witnesses_.accepts(edited(column, seen, value)); });
    };
    const Range range{bound(least, -kLargestInteger), bound(greatest, kLargestInteger)};
    if (const std::optional<Slot> cap = wider.caps[variable]) {
      if (range.greatest <= std::ranges::max(columns_[*cap].values)) return;
      wider.caps[variable].reset();
    }
    // A bound that the edits stopped short of may only have been that of a neighbour.
    const Range before = *wider.ranges[variable];
    wider.ranges[variable] = {range.least, std::max(range.greatest, before.greatest)};
  }

  // The first sample in which the column has `old_value`, with `value` in that place.
  [[nodiscard]] std::string edited(const Column& column, Integer old_value, Integer value) const {
    for (std::size_t i = 0;; ++i) {
      Reading reading = column.readings[i];
      const auto place = std::ranges::find(reading.tokens, std::to_string(old_value));
      if (place == reading.tokens.end()) continue;
      *place = std::to_string(value);
      return with_tokens(samples_[column.samples[i]], {reading});
    }
  }

  Draft& draft_;
  const Columns& columns_;
  const std::vector<SampleLines>& samples_;
  Witnesses& witnesses_;
};

}  // namespace

void loosen(Draft& draft, const Columns& columns, const std::vector<SampleLines>& samples,
            Witnesses& witnesses) {
  Loosener(draft, columns, samples, witnesses).run();
}

}  // namespace stress::guess
