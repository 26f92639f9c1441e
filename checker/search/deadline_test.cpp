#include "search/deadline.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

using namespace std::chrono_literals;

TEST(Deadline, BoundsOnlyBudgetsThatHaveATime) {
  const Deadline deadline(2h, 1s);
  EXPECT_EQ(deadline.bound({.time = 1h}).time, 1h);
  EXPECT_LE(deadline.bound({.time = 3h}).time, 2h);
  EXPECT_GT(deadline.bound({.time = 1h}).last_call, 1h);
  EXPECT_EQ(deadline.bound({.cases = 5}).last_call, std::nullopt);
  EXPECT_EQ(Deadline().bound({.time = 1h}).last_call, std::nullopt);
}

TEST(Deadline, AffordsTwoRunsPastItsEndAndThenOnlyBriefWork) {
  Deadline deadline(-1h, 1h);
  EXPECT_TRUE(deadline.is_past());
  EXPECT_TRUE(deadline.affords(30min));
  EXPECT_FALSE(deadline.affords(90min));
  deadline.postpone(-5h);
  EXPECT_FALSE(deadline.affords(1s));
  EXPECT_TRUE(deadline.affords(100ms));
  EXPECT_GT(deadline.last_call_of_a_step(), 0s);
  EXPECT_TRUE(Deadline().affords(100h));
}

}  // namespace
}  // namespace stress
