#include "search/sources/enumeration.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "runtime/steering.hpp"

namespace stress {
namespace {

using TapeValues = std::vector<std::uint64_t>;

// A generator whose every draw decides, at random, the next one's range and whether there is a next one.
struct Tree {
  std::uint64_t seed;

  [[nodiscard]] std::optional<std::uint64_t> max_after(const TapeValues& path) const {
    std::uint64_t node = mix(seed);
    for (const std::uint64_t value : path) node = mix(node + value + 1);
    if (path.size() == 6 || node % 5 == 0) return std::nullopt;
    return (node >> 8) % 4;
  }

  void collect(TapeValues& path, std::set<TapeValues>& tapes) const {
    const auto max = max_after(path);
    if (!max) tapes.insert(path);
    for (std::uint64_t value = 0; max && value <= *max; ++value) {
      path.push_back(value);
      collect(path, tapes);
      path.pop_back();
    }
  }

  std::vector<Draw> read(std::span<const std::uint64_t> given, TapeValues& path) const {
    std::vector<Draw> draws;
    while (const auto max = max_after(path)) {
      path.push_back(path.size() < given.size() ? std::min(given[path.size()], *max) : 0);
      draws.push_back({.value = path.back(), .max = *max});
    }
    return draws;
  }
};

TEST(Enumeration, VisitsEveryTapeOfAFiniteTree) {
  for (std::uint64_t seed = 1; seed <= 500; ++seed) {
    const Tree tree{seed};
    std::set<TapeValues> all;
    TapeValues path;
    tree.collect(path, all);

    Enumeration tapes;
    std::set<TapeValues> visited;
    std::size_t steps = 0;
    for (bool more = true; more;) {
      ASSERT_LE(++steps, 7 * all.size()) << "seed " << seed;  // at most once in each round
      path.clear();
      const std::vector<Draw> draws = tree.read(tapes.values(), path);
      if (path.size() <= tapes.length()) visited.insert(path);
      more = tapes.advance(draws, true);
    }
    ASSERT_EQ(visited, all) << "seed " << seed;
    ASSERT_FALSE(tapes.met_wide_range() || tapes.met_unknown_range());
  }
}

// The values that a generator of one draw is given.
std::set<std::uint64_t> values_tried(Enumeration& tapes, Draw draw) {
  std::set<std::uint64_t> tried;
  do {
    draw.value = tapes.values().empty() ? 0 : tapes.values().front();
    tried.insert(draw.value);
  } while (tapes.advance({&draw, 1}, true));
  return tried;
}

TEST(Enumeration, TriesOnlyTheEndsOfAWideRange) {
  Enumeration tapes;
  EXPECT_EQ(values_tried(tapes, {.max = Enumeration::kWidestRange}),
            (std::set<std::uint64_t>{0, 1, 2, Enumeration::kWidestRange}));
  EXPECT_TRUE(tapes.met_wide_range());
  EXPECT_FALSE(tapes.met_unknown_range());
}

TEST(Enumeration, DoesNotTrustTheRangeOfARawDraw) {
  Enumeration tapes;
  EXPECT_EQ(values_tried(tapes, {.max = 100, .kind = Draw::Kind::raw}),
            (std::set<std::uint64_t>{0, 1, 2, 100}));
  EXPECT_TRUE(tapes.met_unknown_range());
  EXPECT_FALSE(tapes.met_wide_range());
}

}  // namespace
}  // namespace stress
