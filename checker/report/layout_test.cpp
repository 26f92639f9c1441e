#include "report/layout.hpp"

#include <gtest/gtest.h>

namespace stress::text {

namespace {

TEST(Layout, WrapsUnderTheSecondColumnAndLeavesLongWordsWhole) {
  EXPECT_EQ(wrapped("  --x  one two three\n", 14), "  --x  one two\n       three\n");
  EXPECT_EQ(wrapped("one two three\n\nunbreakable\n", 8), "one two\nthree\n\nunbreakable\n");
}

TEST(Layout, FoldsTheWidestColumnBetweenCharactersAndDoesNotCountColour) {
  const Style style{.width = 10};
  const std::string ok = Style{.colour = true}.good("ok");
  EXPECT_EQ(fitted_table({{"a", "b"}, {"x한글이름", ok}}, style), "a      b\nx한글  " + ok + "\n이름\n");
}

}  // namespace

}  // namespace stress::text
