#include "judge/compare/fixed_part.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

std::string fixed_difference(std::string_view expected, std::string_view actual,
                             const statement::FixedPart& fixed, const Comparison& rules = {}) {
  const auto difference = difference_in_fixed_part(expected, actual, fixed, rules);
  return difference ? describe(*difference, actual) : "";
}

TEST(FixedPart, WithNothingKnownAllIsFree) {
  EXPECT_EQ(fixed_difference("1 2\n", "-1\n", {}), "");
  EXPECT_EQ(fixed_difference("abc\n", "", {}), "");
}

TEST(FixedPart, WhetherAnAnswerExistsIsFixed) {
  const statement::FixedPart words{{"NO"}, {"YES"}};
  EXPECT_EQ(fixed_difference("YES\n1 2\n", "YES\n2 1\n", words), "");
  EXPECT_EQ(fixed_difference("YES\n1 2\n", "NO\n", words), "line 1, token 1: expected YES, got NO");
  EXPECT_EQ(fixed_difference("YES\n1 2\n", "1 2\n", words), "line 1, token 1: expected YES, got 1");
  EXPECT_EQ(fixed_difference("NO\n", "", words), "line 1, token 1: expected NO, got nothing more");
  EXPECT_EQ(fixed_difference("NO\n", "no\r\n", words, {.ignore_case = true}), "");
  EXPECT_EQ(fixed_difference("YES\non\n", "YES\nno\n", words, {.ignore_case = true}), "");
  EXPECT_NE(fixed_difference("Case #1: NO\n", "Case #1: 4 2\n", words), "");
  EXPECT_NE(fixed_difference("3\n", "No solution\n", {{"No solution"}}), "");
}

TEST(FixedPart, ANumberRefusesOnlyWhereItStandsAlone) {
  const statement::FixedPart number{{"-1"}};
  EXPECT_EQ(fixed_difference("-1\n", "2 1\n", number), "line 1, token 1: expected -1, got 2 1");
  EXPECT_EQ(fixed_difference("-1 1\n", "1 -1\n", number), "");
  EXPECT_EQ(fixed_difference("-1\n1\n", "1\n-1\n", number), "");
}

TEST(FixedPart, TheOptimumIsFixed) {
  const statement::FixedPart least{{"NO"}, {"YES"}, true};
  EXPECT_EQ(fixed_difference("YES\n2\n3 3\n", "YES\n2\n2 4\n", least), "");
  EXPECT_EQ(fixed_difference("YES\n2\n3 3\n", "YES\n3\n4 1 1\n", least),
            "line 2, token 1: expected 2, got 3");
  EXPECT_EQ(fixed_difference("0.5000\n1\n", "0.5001\n2\n", least, {.tolerance = 1e-3}), "");
}

TEST(FixedPart, OfLaterTestsOnlyWhatCanBeFoundIsCompared) {
  const statement::FixedPart numbers{.refusals = {"-1"}, .leads_with_optimum = true, .is_repeated = true};
  EXPECT_EQ(fixed_difference("-1\n2\n1 2\n", "-1\n3\n1 1 1\n", numbers),
            "line 2, token 1: expected 2, got 3");
  EXPECT_EQ(fixed_difference("1\n5\n-1\n", "1\n-1\n5\n", numbers), "");
  const statement::FixedPart words{.refusals = {"NO"}, .confirmations = {"YES"}, .is_repeated = true};
  EXPECT_EQ(fixed_difference("YES\n1\nNO\n", "YES\n2\nYES\n3\n", words),
            "line 3, token 1: expected NO, got YES");
  EXPECT_EQ(fixed_difference("YES\nON\nYES\nA\n", "YES\nNO\nYES\nA\n", words), "");
}

TEST(FixedPart, WhereOnlyTheOrderIsFreeTheTokensAreFixed) {
  EXPECT_EQ(fixed_difference("1 2\n3 4\n", "4 3\n1 2\n", {.is_all_but_order = true}), "");
  EXPECT_NE(fixed_difference("1 2\n", "1 3\n", {.is_all_but_order = true}), "");
}

TEST(FixedPart, TheCheckToWriteComparesIt) {
  EXPECT_EQ(check_for({}), "RULE");
  EXPECT_EQ(check_for({{"NO"}, {"YES"}}), "out[0] == ans[0] and (out[0] == 'NO' or RULE)");
  EXPECT_EQ(check_for({{"-1"}}), "out == ans if ans[0] == -1 else RULE");
  EXPECT_EQ(check_for({.leads_with_optimum = true}), "out[0] == ans[0] and RULE");
}

}  // namespace
}  // namespace stress
