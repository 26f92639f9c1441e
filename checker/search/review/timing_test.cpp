#include "search/review/timing.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

std::optional<double> exponent_of(int first_ms, int second_ms, int third_ms) {
  using std::chrono::milliseconds;
  const Timing timing{.times = {{10, milliseconds(first_ms)},
                                {1000, milliseconds(second_ms)},
                                {4000, milliseconds(third_ms)}}};
  return timing.exponent();
}

TEST(Timing, LeavesTheFixedCostOutOfItsExponent) {
  EXPECT_NEAR(exponent_of(0, 10, 160).value(), 2, 1e-9);
  EXPECT_NEAR(exponent_of(20, 30, 60).value(), 1, 1e-9);
}

TEST(Timing, HasNoExponentForNoise) {
  EXPECT_EQ(exponent_of(0, 1, 9), std::nullopt);
  EXPECT_EQ(exponent_of(200, 210, 300), std::nullopt);
}

}  // namespace
}  // namespace stress
