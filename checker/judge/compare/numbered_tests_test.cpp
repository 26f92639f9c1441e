#include "judge/compare/numbered_tests.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

TEST(NumberedTests, ALabelTakesTheNumberOfItsPlace) {
  EXPECT_EQ(renumbered("Case #1: 1\n", "\nCase #12: 7\n", 12), "Case #12: 1\n");
  EXPECT_EQ(renumbered("1 45\n", "3 45\n", 3), "3 45\n");
  EXPECT_EQ(renumbered("Set 0\n", "Set 1\n", 2), "Set 1\n");
  EXPECT_EQ(renumbered("Test 001:\n", "Test 002:\n", 2), "Test 002:\n");
}

TEST(NumberedTests, AnAnswerStays) {
  EXPECT_EQ(renumbered("1\n", "2\n", 2), "1\n");
  EXPECT_EQ(renumbered("Case #1: 1\n", "Case #3: 1\n", 2), "Case #1: 1\n");
  EXPECT_EQ(renumbered("YES\n", "NO\n2\n", 2), "YES\n");
}

}  // namespace
}  // namespace stress
