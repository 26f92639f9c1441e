#include "search/sources/growth.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <functional>

namespace stress {
namespace {

// A length n, and two values a and b.
class GrowthTest : public testing::Test {
 protected:
  // Runs 3,000 cases against a reference that takes this many seconds; a negative time is a crash.
  void run(const std::function<double(double n, double a)>& cost) {
    for (std::uint32_t seed = 0, cases = 0; cases < 3000; ++seed) {
      const Scale scale = scale_of(seed, dimensions_);
      if (!growth_.admits(scale)) continue;
      ++cases;
      growth_.count_case();
      const double needed = cost(static_cast<double>(scale[0]), static_cast<double>(scale[1]));
      const double patience = seconds(growth_.patience().value_or(std::chrono::seconds(10)));
      const double taken = std::clamp(needed, 1e-3, patience);
      const bool dropped = needed < 0 || needed > patience;
      growth_.hear(scale, {Duration(std::llround(taken * 1e6)), needed > patience, dropped});
      (dropped ? wasted_ : useful_) += taken;
      for (std::size_t i = 0; i < scale.size() && !dropped; ++i)
        reached_[i] = std::max(reached_[i], scale[i]);
    }
  }

  const std::vector<format::Dimension> dimensions_{
      {"n", true, "", "", 200'000}, {"a", false, "", "", 1'000'000'000}, {"b", false, "", "", 1'000'000'000}};
  Growth growth_{dimensions_, std::chrono::milliseconds(1)};
  Scale reached_ = Scale(3);
  double useful_ = 0;
  double wasted_ = 0;
};

TEST_F(GrowthTest, SpendsNoScarceRunOnTheTiniestSizes) {
  growth_.count_case();
  EXPECT_FALSE(growth_.admits({9, 1000, 1000}));
  growth_.hear_cost(std::chrono::seconds(1));
  ASSERT_TRUE(growth_.runs_are_scarce());
  EXPECT_TRUE(growth_.admits({9, 1000, 1000}));
  EXPECT_FALSE(growth_.is_tiny({9, 1, 1}));
  EXPECT_TRUE(growth_.is_tiny({2, 1000, 1000}));
}

TEST_F(GrowthTest, TakesACostForFixedOnlyWhileNoRunIsCheap) {
  growth_.hear_cost(std::chrono::seconds(2));
  growth_.hear_cost(std::chrono::seconds(1));
  EXPECT_EQ(growth_.fixed_cost(), std::chrono::seconds(1));
  growth_.hear_cost(std::chrono::milliseconds(1));
  growth_.hear_cost(std::chrono::seconds(1));
  EXPECT_FALSE(growth_.runs_are_scarce());
}

TEST_F(GrowthTest, AQuickReferenceIsNeverHeldBack) {
  run([](double, double) { return 0; });
  EXPECT_FALSE(growth_.holds_back());
  EXPECT_GT(reached_[0], 300U);
  EXPECT_EQ(reached_[1], 1'000'000'000U);
}

TEST_F(GrowthTest, AnExponentialReferenceGetsShortListsOfAnyValues) {
  run([](double n, double) { return 1e-6 * std::exp2(std::min(n, 99.0)); });
  EXPECT_GE(reached_[0], 12U);
  EXPECT_EQ(reached_[1], 1'000'000'000U);
  EXPECT_LT(wasted_, useful_ / 4);
}

TEST_F(GrowthTest, AReferenceThatCountsUpToOneValueGetsAnyOfTheOther) {
  run([](double, double a) { return 1e-7 * a; });
  EXPECT_GT(reached_[0], 300U);
  EXPECT_GT(reached_[1], 30'000U);
  EXPECT_EQ(reached_[2], 1'000'000'000U);
  EXPECT_LT(wasted_, useful_ / 4);
}

TEST_F(GrowthTest, SizesThatAreAlwaysDroppedAreSeldomTried) {
  run([](double n, double) { return n > 4 ? -1 : 0; });
  EXPECT_EQ(reached_[0], 4U);
  EXPECT_LT(wasted_, useful_ / 4);
}

}  // namespace
}  // namespace stress
