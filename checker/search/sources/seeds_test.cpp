#include "search/sources/seeds.hpp"

#include <gtest/gtest.h>

#include <random>
#include <unordered_set>

namespace stress {
namespace {

TEST(Seeds, EverySeedStartsItsOwnSequence) {
  std::mt19937 random(1);
  for (int round = 0; round < 100'000; ++round) {
    const Seed seed{static_cast<std::uint32_t>(random() & Seed::kLargest)};
    ASSERT_EQ(SeedSequence(seed)[0].number, seed.number);
  }
}

TEST(Seeds, AnySeedContinuesTheSameSequence) {
  for (const std::uint32_t first : {0U, 7U, Seed::kLargest}) {
    const SeedSequence whole({first});
    for (const std::uint64_t skip : {1U, 1000U, Seed::kLargest}) {
      const SeedSequence rest(whole[skip]);
      for (std::uint64_t i = 0; i < 100; ++i) ASSERT_EQ(rest[i].number, whole[skip + i].number);
    }
  }
}

TEST(Seeds, FitAnIntAndDoNotRepeat) {
  const SeedSequence seeds({1});
  std::unordered_set<std::uint32_t> seen;
  for (std::uint64_t i = 0; i < 300'000; ++i) {  // random draws would collide about 20 times
    ASSERT_LE(seeds[i].number, Seed::kLargest);
    ASSERT_TRUE(seen.insert(seeds[i].number).second);
  }
}

TEST(Seeds, SteeringAddsEveryThirdCaseToThePlainSequence) {
  for (std::uint32_t first = 0; first < 100; ++first) {
    const SeedSequence mixed({first}, true);
    const SeedSequence plain({first});
    std::uint64_t plain_count = 0;
    for (std::uint64_t i = 0; i < 300; ++i) {
      if (!mixed[i].steered) {
        ASSERT_EQ(mixed[i], plain[plain_count++]);
      }
      ASSERT_EQ(mixed[i].steered + mixed[i + 1].steered + mixed[i + 2].steered, 1);
    }
  }
}

TEST(Seeds, ASteeredSeedContinuesTheSameSequence) {
  for (std::uint32_t first = 0; first < 100; ++first) {
    const SeedSequence whole({first}, true);
    for (const std::uint64_t skip : {1U, 2U, 3U, 1000U, 1001U, 1002U}) {
      const SeedSequence rest(whole[skip], true);
      for (std::uint64_t i = 0; i < 30; ++i) ASSERT_EQ(rest[i], whole[skip + i]);
    }
  }
}

TEST(Seeds, WithoutSteeringOnlyTheFirstSeedCanBeSteered) {
  const SeedSequence seeds({7, true});
  EXPECT_EQ(seeds[0], (Seed{7, true}));
  for (std::uint64_t i = 1; i < 100; ++i) ASSERT_FALSE(seeds[i].steered);
}

}  // namespace
}  // namespace stress
