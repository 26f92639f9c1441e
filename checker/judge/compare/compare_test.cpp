#include "judge/compare/compare.hpp"

#include <gtest/gtest.h>

#include <random>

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

TEST(Compare, UnorderedLinesAreCountedAndKeepTheirOwnOrder) {
  const Comparison rules{.mode = CompareMode::unordered_lines};
  EXPECT_EQ(outcome("1 2\n3\n", "3 \r\n\n1  2", rules), "same");
  EXPECT_EQ(outcome("1 2\n3\n", "3\n2 1\n", rules),
            "in any order, 1 2 is missing, and 2 1 on line 2 is left over");
  EXPECT_EQ(outcome("1\n1\n2\n", "2\n1\n", rules), "in any order, 1 is missing");
  EXPECT_EQ(outcome("", "\n7\n", rules), "in any order, 7 on line 2 is left over");
}

TEST(Compare, UnorderedTokensHeedCaseAndTolerance) {
  const CompareMode mode = CompareMode::unordered_tokens;
  EXPECT_EQ(outcome("a B\nc", "C b A", {mode, std::nullopt, true}), "same");
  EXPECT_NE(outcome("a B", "b a", {mode}), "same");
  EXPECT_EQ(outcome("1.0 -0.0 x 1e9", "x 1000000001.5 +1 0", {mode, 1e-6}), "same");
  EXPECT_NE(outcome("1000000000 1", "1 1000000001", {mode, 1e-6}), "same");
}

TEST(Compare, UnorderedLinesMatchIfAnyOrderWould) {
  std::mt19937 random(1);
  const auto draw = [&] {
    Words lines(4);
    for (std::string& line : lines) line = fmt::format("0.{} 0.{}", 77 + random() % 6, 77 + random() % 6);
    std::sort(lines.begin(), lines.end());
    return lines;
  };
  for (int round = 0; round < 500; ++round) {
    const std::string expected = join(draw(), "\n");
    Words actual = draw();
    bool matches = false;
    do {
      matches = matches || !compare(expected, join(actual, "\n"), {CompareMode::lines, 0.02});
    } while (std::next_permutation(actual.begin(), actual.end()));
    EXPECT_EQ(!compare(expected, join(actual, "\n"), {CompareMode::unordered_lines, 0.02}), matches);
  }
}

TEST(Compare, ARealAnswerMayLookWhole) {
  for (const CompareMode mode : {CompareMode::tokens, CompareMode::unordered_lines}) {
    const Comparison real{.mode = mode, .tolerance = 1e-6, .answer_is_real = true};
    EXPECT_EQ(outcome("16777217\n0.5", "16777216\n0.5", real), "same");
    EXPECT_NE(outcome("17", "16", real), "same");
    EXPECT_NE(outcome("16777217\n0.500", "16777216\n0.500", real), "same");
    EXPECT_NE(outcome("16777217", "16777216", {mode, 1e-6}), "same");
  }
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
