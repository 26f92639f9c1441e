#include "report/layout.hpp"

#include <gtest/gtest.h>

namespace stress::text {

namespace {

TEST(Layout, WrapsUnderTheSecondColumnAndLeavesLongWordsWhole) {
  EXPECT_EQ(wrapped("  --x  one two three\n", 14), "  --x  one two\n       three\n");
  EXPECT_EQ(wrapped("one two three\n\nunbreakable\n", 8), "one two\nthree\n\nunbreakable\n");
}

}  // namespace

}  // namespace stress::text
