#include "judge/compare/spacing.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

TEST(Spacing, CountsWhereTheExpectedOutputIsDrawn) {
  EXPECT_EQ(difference_in_drawing(" *\n**\n", "*\n**\n"), "row 1: expected \" *\", got \"*\"");
  EXPECT_TRUE(difference_in_drawing("***\n*  *\n", "***\n* *\n"));
  EXPECT_TRUE(difference_in_drawing("root\n  leaf\n", "root\nleaf\n"));
  EXPECT_TRUE(difference_in_drawing("   1\n  2\n 3\n4\n", "1\n2\n3\n4\n"));
}

TEST(Spacing, DoesNotCountElsewhere) {
  EXPECT_FALSE(difference_in_drawing(" *\n**\n", " *  \r\n\n**"));
  EXPECT_FALSE(difference_in_drawing("Yes\n 1 2 3\n", "Yes\n1 2 3\n"));
  EXPECT_FALSE(difference_in_drawing("    1   20\n  300    4\n", "1 20\n300 4\n"));
  EXPECT_FALSE(difference_in_drawing("a  b\n", "a b\n"));
  EXPECT_FALSE(difference_in_drawing("1 2\n3\n", "  1\n2   3\n"));
}

}  // namespace
}  // namespace stress
