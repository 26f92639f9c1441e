#include "search/tally.hpp"

#include <gtest/gtest.h>

#include <random>

namespace stress {
namespace {

std::uint64_t count_twice_over(std::size_t distinct) {
  DistinctCounter counter;
  for (int pass = 0; pass < 2; ++pass) {
    std::mt19937_64 hashes(1);
    for (std::size_t i = 0; i < distinct; ++i) counter.add(hashes());
  }
  return counter.count();
}

TEST(DistinctCounter, IsExactUpToItsBound) {
  EXPECT_EQ(count_twice_over(0), 0U);
  EXPECT_EQ(count_twice_over(DistinctCounter::kExact), DistinctCounter::kExact);
}

TEST(DistinctCounter, EstimatesBeyondIt) {
  EXPECT_NEAR(static_cast<double>(count_twice_over(1'000'000)), 1'000'000, 20'000);
}

}  // namespace
}  // namespace stress
