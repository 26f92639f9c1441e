#include "judge/compare.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

std::string outcome(std::string_view expected, std::string_view actual, const Comparison& rules = {}) {
  const auto difference = compare(expected, actual, rules);
  return difference ? describe(*difference, actual) : "same";
}

TEST(Compare, TokensIgnoreLayout) {
  EXPECT_EQ(outcome("1 2\n3\n", " 1\r\n2\t3"), "same");
  EXPECT_EQ(outcome("1\n2 3\n", "1\n2 4\n"), "line 2, token 2: expected 3, got 4");
  EXPECT_EQ(outcome("1 2", "1"), "line 1, token 2: expected 2, got nothing more");
  EXPECT_EQ(outcome("1", "1 2"), "line 1, token 2: expected nothing more, got 2");
}

TEST(Compare, LinesMindOnlyWhereTheyBreak) {
  EXPECT_EQ(outcome("1 2\n", "1  2 \r\n\n", {.mode = CompareMode::lines}), "same");
  EXPECT_NE(outcome("1 2\n", "1\n2\n", {.mode = CompareMode::lines}), "same");
}

TEST(Compare, ExactNamesWhatCannotBeSeen) {
  const Comparison exact{.mode = CompareMode::exact};
  EXPECT_EQ(outcome("1\n", "1 \n", exact), "line 1, token 2: expected a line break, got a space");
  EXPECT_EQ(outcome("123\n", "124\n", exact), "line 1, token 1: expected 123, got 124");
}

TEST(Compare, CaseMattersUnlessIgnored) {
  EXPECT_NE(outcome("YES", "yes"), "same");
  EXPECT_EQ(outcome("YES", "yes", {.ignore_case = true}), "same");
}

TEST(Compare, ToleranceIsAbsoluteOrRelativeAndOnlyForReals) {
  const Comparison loose{.tolerance = 1e-3};
  EXPECT_EQ(outcome("0.5", "0.501", loose), "same");
  EXPECT_EQ(outcome("1000000.0", "1000900", loose), "same");
  EXPECT_EQ(outcome("0", "-0", loose), "same");
  EXPECT_NE(outcome("0.5", "0.5011", loose), "same");
  EXPECT_NE(outcome("1000000", "1000001", loose), "same");
  for (const char* bad : {"nan", "inf", "0.5x", ""}) EXPECT_NE(outcome("0.5", bad, loose), "same") << bad;
}

}  // namespace
}  // namespace stress
