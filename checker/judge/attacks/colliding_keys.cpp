#include "judge/attacks/colliding_keys.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace stress {
namespace {

constexpr std::int64_t kFewestKeys = 100;

// A table moves on to the next of these when it has more keys than buckets.
constexpr std::int64_t kBucketCounts[] = {127,   257,   541,   1109,   2357,   5087,   10273,
                                          20753, 42043, 85229, 172933, 351061, 712697, 1447153};

// Negative keys are left out, as each language hashes them in its own way.
std::int64_t least_key(const format::Blank& list) { return std::max<std::int64_t>(list.low, 0); }

}  // namespace

format::Integers keys_of_one_bucket(const format::Blank& list) {
  const auto count = static_cast<std::int64_t>(list.count);
  const std::int64_t first = least_key(list);
  if (list.high <= first) return {};
  struct Choice {
    std::int64_t steps = 0;
    std::int64_t buckets = 0;
    std::int64_t colliding = 0;
    std::int64_t others = 0;  // they make the table grow to that size
  } best;
  for (std::size_t i = 1; i < std::size(kBucketCounts); ++i) {
    const std::int64_t buckets = kBucketCounts[i];
    const std::int64_t colliding = std::min({(list.high - first) / buckets, buckets, count});
    const std::int64_t held = std::max(kBucketCounts[i - 1] + 1, colliding);
    const std::int64_t steps = (count - kBucketCounts[i - 1]) * colliding;
    if (held <= count && steps > best.steps) best = {steps, buckets, colliding, held - colliding};
  }
  if (best.colliding < kFewestKeys) return {};
  format::Integers keys(list.count);
  for (std::int64_t i = 0; i < count; ++i)
    keys[i] = first + (i < best.others ? i + 1 : (i - best.others) % best.colliding * best.buckets);
  return keys;
}

format::Integers prefix_sums_of_one_bucket(const format::Blank& list) {
  const auto count = static_cast<std::int64_t>(list.count);
  std::int64_t most_steps = 0;
  std::int64_t step = 0;
  for (std::size_t i = 1; i < std::size(kBucketCounts); ++i) {
    const std::int64_t buckets = kBucketCounts[i];
    const std::int64_t last = std::min(buckets, count);
    const std::int64_t steps = last * last - kBucketCounts[i - 1] * kBucketCounts[i - 1];
    if (buckets < list.low || buckets > list.high || steps <= most_steps) continue;
    most_steps = steps;
    step = buckets;
  }
  return format::Integers(step == 0 ? 0 : list.count, step);
}

format::Integers keys_on_one_probe_path(const format::Blank& list, Probing probing) {
  constexpr std::uint64_t kLinearProbes = 9;
  constexpr int kPerturbShift = 5;
  const std::int64_t target = least_key(list);
  if (list.high <= target || list.count < kFewestKeys) return {};
  // The path in a smaller table is the same but for the high bits, so the real one only must not be larger.
  // Tables grow up to fourfold when they are three fifths full.
  const std::uint64_t slots =
      std::bit_floor(std::min<std::uint64_t>(list.high - target, 4 * std::uint64_t{list.count}));
  const std::size_t length = std::min<std::uint64_t>(list.count / 2, slots / 4);
  if (length < kFewestKeys / 2) return {};
  const std::uint64_t mask = slots - 1;
  format::Integers keys;
  for (auto slot = static_cast<std::uint64_t>(target), perturb = slot; keys.size() < length;) {
    slot &= mask;
    const bool has_run = probing == Probing::cpython_set && slot + kLinearProbes <= mask;
    for (std::uint64_t taken = slot; taken <= slot + (has_run ? kLinearProbes : 0); ++taken)
      keys.push_back(target + 1 + static_cast<std::int64_t>((taken - target - 1) & mask));
    slot = 5 * slot + 1 + (probing == Probing::pypy ? perturb : perturb >> kPerturbShift);
    perturb >>= kPerturbShift;
  }
  keys.resize(list.count, target);
  return keys;
}

format::Integers prefix_sums_on_one_probe_path(const format::Blank& list, Probing probing) {
  if (list.low >= 0) return {};
  // The empty prefix is often a key already, so the path is that of 1.
  format::Integers steps =
      keys_on_one_probe_path({1, std::min(list.high, -(list.low + 1)), list.count}, probing);
  std::adjacent_difference(steps.begin(), steps.end(), steps.begin());
  return steps;
}

format::Integers renumbered(format::Integers keys, std::int64_t low) {
  format::Integers sorted = keys;
  std::ranges::sort(sorted);
  sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
  for (std::int64_t& key : keys) key = low + (std::ranges::lower_bound(sorted, key) - sorted.begin());
  return keys;
}

}  // namespace stress
