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

Comparison kattis(const std::string& flags) {
  Settings settings;
  find_setting("compare")->apply(settings, {{"kattis " + flags}, {}});
  return settings.comparison;
}

TEST(Compare, KattisIgnoresCaseAndSpacesUnlessTold) {
  EXPECT_EQ(outcome("YES 1\n", " yes\n1", kattis("")), "same");
  EXPECT_NE(outcome("1.0", "1", kattis("")), "same");
  EXPECT_NE(outcome("YES", "yes", kattis("case_sensitive")), "same");
  const Comparison spaces = kattis("space_change_sensitive float_tolerance 0.1");
  EXPECT_EQ(outcome("A  1.0\n", "a  1.05\n", spaces), "same");
  EXPECT_EQ(outcome("a 1\n", "a  1\n", spaces), "line 1, token 2: expected 1, got a space");
  for (const char* bad : {"a 1", " a 1\n", "a\t1\n", "a 1\n\n"})
    EXPECT_NE(outcome("a 1\n", bad, spaces), "same") << bad;
}

TEST(Compare, KattisTolerancesAreSeparateAndCoverIntegers) {
  const Comparison absolute = kattis("float_absolute_tolerance 2");
  EXPECT_EQ(outcome("1000 0", "1002 -1.5e0", absolute), "same");
  EXPECT_NE(outcome("1000", "1003", absolute), "same");
  const Comparison relative = kattis("float_relative_tolerance 0.01");
  EXPECT_EQ(outcome("1000 0 INF", "1009 -0.0 inf", relative), "same");
  EXPECT_NE(outcome("0", "0.001", relative), "same");
  const Comparison both = kattis("float_tolerance 0.01");
  EXPECT_EQ(outcome("1000 0", "1009 0.001", both), "same");
  for (const char* bad : {"nan", "inf", "1e999", "1x", ""}) EXPECT_NE(outcome("1", bad, both), "same") << bad;
}

TEST(Compare, KattisRefusesBadFlags) {
  for (const char* bad : {"lax", "float_tolerance", "float_tolerance 1e6", "float_absolute_tolerance -1"})
    EXPECT_THROW(kattis(bad), UsageError) << bad;
}

}  // namespace
}  // namespace stress
