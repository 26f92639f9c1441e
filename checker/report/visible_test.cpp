#include "report/visible.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

TEST(Visible, LeavesOrdinaryTextAlone) { EXPECT_EQ(visible("1 + é 합"), "1 + é 합"); }

TEST(Visible, EscapesWhatATerminalWouldHideOrObey) {
  EXPECT_EQ(visible("\x1b[2J\r\n"), R"(\x1b[2J\r\n)");
  EXPECT_EQ(visible(std::string(1, '\0')), R"(\x00)");
  EXPECT_EQ(visible("\xc2\x9b \xe2\x80\x8b"), R"(\u009b \u200b)");
  EXPECT_EQ(visible("\xff \xe2\x80"), R"(\xff \xe2\x80)");
}

TEST(Visible, CanKeepLinesAndTabs) { EXPECT_EQ(visible("a\tb\r\n", true), "a\tb\\r\n"); }

TEST(Visible, CountsColumnsAndNotBytes) {
  EXPECT_EQ(display_width(""), 0U);
  EXPECT_EQ(display_width("é합"), 3U);
  EXPECT_EQ(pad("합", 4), "합  ");
}

}  // namespace
}  // namespace stress
