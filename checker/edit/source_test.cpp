#include "edit/source.hpp"

#include <gtest/gtest.h>

namespace stress::edit {
namespace {

const Source kThreeLines("a = 1\nb = 2\nc = 3", Dialect::python);

TEST(Hunks, AreWholeLinesAndJoinChangesOfOneLine) {
  const auto hunks = kThreeLines.hunks_of({{{0, 1}, "x"}, {{4, 5}, "7"}, {{12, 17}, ""}});
  ASSERT_EQ(hunks.size(), 2U);
  EXPECT_EQ(std::tie(hunks[0].line, hunks[0].before, hunks[0].after), std::tuple(1U, "a = 1", "x = 7"));
  EXPECT_EQ(std::tie(hunks[1].line, hunks[1].before, hunks[1].after), std::tuple(3U, "c = 3", ""));
}

TEST(Hunks, KeepTheBytesAndLineEndsOfAFile) {
  const std::vector<Hunk> hunks{{2, "b = 2", "b = 2\nb += 1"}};
  EXPECT_EQ(with_hunks("\xEF\xBB\xBF# \xE9\r\nb = 2\r\nc = 3", hunks),
            "\xEF\xBB\xBF# \xE9\r\nb = 2\r\nb += 1\r\nc = 3");
  EXPECT_EQ(with_hunks("a\rb = 2", hunks), "a\rb = 2\rb += 1");
  EXPECT_EQ(with_hunks("a\r\nb\nc\n", {{2, "b", ""}}), "a\r\nc\n");
}

TEST(Changes, ThatOverlapCannotBeCombined) {
  EXPECT_FALSE(combined({{{0, 3}, "x"}}, {{{2, 4}, "y"}}));
  EXPECT_FALSE(combined({{{3, 3}, "x"}}, {{{3, 3}, "y"}}));
  EXPECT_EQ(kThreeLines.changed({0, 5}, combined({{{4, 5}, "9"}}, {{{0, 1}, "z"}}).value()), "z = 9");
}

}  // namespace
}  // namespace stress::edit
