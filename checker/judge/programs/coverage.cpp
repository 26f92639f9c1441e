#include "judge/programs/coverage.hpp"

#include <bit>
#include <span>

#include "runtime/steering.hpp"
#include "util/hash.hpp"
#include "util/text.hpp"

namespace stress {
namespace {

constexpr unsigned kMostMagnitudes = 7;
constexpr unsigned kLongestStreak = 16;

enum Aspect : std::uint64_t { kBelow = kMostMagnitudes + 1, kAbove, kStreak, kAspects };

// Two levels for each bit of the distance, and so one for each of the last steps.
unsigned closeness(std::uint64_t distance) {
  const int bits = static_cast<int>(std::bit_width(distance));
  return 2 * (65 - bits) - (bits > 1 ? (distance >> (bits - 2)) & 1 : 0);
}

void add_comparison(std::span<const Trace::Pair> pairs, std::uint64_t name, std::vector<Feature>& features) {
  Feature below{name + kBelow, 0};
  Feature above{name + kAbove, 0};
  Feature longest{name + kStreak, 0};
  unsigned streak = 0;
  for (const Trace::Pair& pair : pairs) {
    if (pair.left == pair.right) {
      streak = std::min(streak + 1, kLongestStreak);
      longest.level = std::max(longest.level, streak);
      continue;
    }
    if (std::exchange(streak, 0) == longest.level) longest.miss = pair;
    const auto [low, high] = std::minmax(pair.left, pair.right);
    const unsigned level = closeness(static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low));
    Feature& side = pair.left < pair.right ? below : above;
    if (level > side.level) side = {side.name, level, pair};
  }
  for (const Feature& feature : {below, above, longest}) {
    if (feature.level > 0) features.push_back(feature);
  }
}

}  // namespace

void clear(Trace& trace, const TraceMap& map) {
  trace.blocks = 0;
  std::fill_n(trace.hits, map.blocks.size(), 0);
  std::fill_n(trace.pair_counts, map.comparisons, 0);
}

Coverage coverage_of(const Trace& trace, const TraceMap& map, std::uint64_t salt) {
  Coverage coverage;
  for (unsigned block = 0; block < map.blocks.size(); ++block) {
    if (trace.hits[block] == 0) continue;
    coverage.blocks.push_back(block);
    const auto magnitude = std::min<unsigned>(std::bit_width(trace.hits[block]), kMostMagnitudes);
    coverage.features.push_back({salt + block * kAspects + magnitude});
  }
  for (unsigned site = 0; site < map.comparisons; ++site) {
    const auto count = std::min<std::uint64_t>(trace.pair_counts[site], Trace::kPairsKept);
    add_comparison({trace.pairs[site], count}, salt + site * kAspects, coverage.features);
  }
  return coverage;
}

Feature answer_feature(std::string_view output) {
  constexpr int kTokens = 3;
  constexpr std::size_t kLongestWord = 12;
  std::uint64_t name = 0;
  for (int i = 0; i < kTokens; ++i) {
    std::string_view token = take_token(output);
    if (!token.empty() && is_digit(token.back()) && token != "-1" && token != "0" && token != "1")
      token = token.front() == '-' ? "-2" : "2";
    name = mix(name + hash(token.size() > kLongestWord ? "..." : token));
  }
  return {name};
}

}  // namespace stress
