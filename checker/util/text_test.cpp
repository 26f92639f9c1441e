#include "util/text.hpp"

#include <gtest/gtest.h>

#include <random>

#include "util/error.hpp"

namespace stress {
namespace {

TEST(Text, ShellSplitHonoursQuotesAndExpandsNothing) {
  EXPECT_EQ(shell_split(R"( a  'b c' d\ e "f\"g" '' $HOME *)"),
            (Words{"a", "b c", "d e", "f\"g", "", "$HOME", "*"}));
  EXPECT_THROW(shell_split("it's"), UsageError);
}

TEST(Text, ShellSplitUndoesShellJoin) {
  constexpr std::string_view kLetters = "ab-= \t\n'\"\\$*#\xff";
  std::mt19937 random(1);
  for (int round = 0; round < 5000; ++round) {
    Words words(random() % 4);
    for (std::string& word : words) {
      for (auto length = random() % 6; length > 0; --length) word += kLetters[random() % kLetters.size()];
    }
    ASSERT_EQ(shell_split(shell_join(words)), words);
  }
}

TEST(Text, AFinalLineBreakOpensNoLine) {
  EXPECT_EQ(lines_of("").size(), 0U);
  EXPECT_EQ(lines_of("a\n\nb").size(), 3U);
  EXPECT_EQ(lines_of("a\n\nb\n").size(), 3U);
}

TEST(Text, ANumberIsTheWholeText) {
  EXPECT_EQ(to_number<int>("-12"), -12);
  for (const char* bad : {"", "12 ", "1x", "99999999999"}) EXPECT_FALSE(to_number<int>(bad)) << bad;
}

TEST(Text, AbridgingKeepsBothEnds) {
  EXPECT_EQ(abridge("abcd", 4), "abcd");
  EXPECT_EQ(abridge("abcdefghij", 4), "ab\n[... 6 bytes left out ...]\nij");
}

TEST(Text, OnlyANearMissIsSuggested) {
  EXPECT_EQ(suggestion("darw", {"tree", "draw"}), "; did you mean 'draw'?");
  EXPECT_EQ(suggestion("knapsack", {"tree", "draw"}), "");
}

}  // namespace
}  // namespace stress
