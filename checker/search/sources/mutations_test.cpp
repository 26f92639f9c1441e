#include "search/sources/mutations.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

TEST(Mutations, KeepValuesInRangeAndCountsAffordable) {
  Dice dice(1);
  for (int round = 0; round < 20'000; ++round) {
    std::vector<Draw> draws{{3, 200'000, 0, Draw::Kind::count}};
    for (std::uint64_t left = dice.below(6); left > 0; --left) {
      const std::uint64_t max = dice.pick(std::array<std::uint64_t, 4>{0, 1, 1'000'000'000, UINT64_MAX});
      draws.push_back({dice.up_to(max), max, static_cast<std::uint32_t>(1 + dice.below(2))});
    }
    const std::vector<Draw> other = draws;
    mutate(draws, {{INT64_MIN, static_cast<std::int64_t>(dice.word())}, other}, dice);
    ASSERT_FALSE(draws.empty());
    for (const Draw& draw : draws) ASSERT_LE(draw.value, draw.kind == Draw::Kind::count ? 200 : draw.max);
  }
}

}  // namespace
}  // namespace stress
