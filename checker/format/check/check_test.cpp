#include <fmt/core.h>
#include <gtest/gtest.h>

#include "format/testing.hpp"

namespace stress::format::testing {
namespace {

std::string verdict_on(std::string_view notation, std::string_view input) {
  const auto violation = read_notation(notation).format.check(input).violation;
  return violation ? fmt::format("{}: {}", violation->line, violation->cause) : "valid";
}

constexpr std::string_view kList = "n; a[n]; k; 0 <= n <= 1e18; 1 <= a, k <= 109";

TEST(Check, ToleratesSpacesButNotOtherLineBreaks) {
  EXPECT_EQ(verdict_on(kList, "\n2 \r\n\n 5   6\n7"), "valid");
  EXPECT_EQ(verdict_on(kList, "0\n\n7\n"), "valid");
  EXPECT_EQ(verdict_on(kList, "0\n7\n"), "valid");
  EXPECT_EQ(verdict_on(kList, "2\n5\n6\n7\n"), "2: expected a, found the end of the line");
  EXPECT_EQ(verdict_on(kList, "2\n5 6 7\n"), "2: expected the end of the line, found `7`");
  EXPECT_EQ(verdict_on(kList, "1\n5\n7\n8\n"), "4: expected the end of the input, found `8`");
  EXPECT_EQ(verdict_on(kList, "3\n1 9 05\n7\n"), "2: expected an integer for a, found `05`");
  EXPECT_EQ(verdict_on(kList, "1000000000000000000\n1 2"), "2: expected a, found the end of the line");
  EXPECT_EQ(verdict_on("lines until end: a; 1 <= a <= 9", "\n"), "1: nothing comes before the end");
  EXPECT_EQ(verdict_on("h w; h lines: a[w]; 0 <= h, w, a <= 1e18", "1000000000000000000 0\n"),
            "1: far more is repeated here than the input holds");
}

TEST(Check, NamesTheValueAndQuotesTheConstraint) {
  EXPECT_EQ(verdict_on(kList, "3\n5 9 1000\n1\n"), "2: a is 1000, which breaks `1 <= a, k <= 109`");
  EXPECT_EQ(verdict_on("t; t cases:; n; a[n]; 1 <= t, n <= 9; 1 <= a <= n", "2\n3\n1 3 2\n2\n1 3\n"),
            "5: a is 3 and n is 2, which breaks `1 <= a <= n`");
  EXPECT_EQ(verdict_on("3 lines: a; 1 <= a <= 9; a[i] != a[i+1]", "4\n4\n1\n"),
            "2: a[1] is 4 and a[2] is 4, which breaks `a[i] != a[i+1]`");
  EXPECT_EQ(verdict_on("a[3]; 1 <= a; sum a <= 9", "4 4 4"), "1: the sum is 12, which breaks `sum a <= 9`");
  EXPECT_EQ(verdict_on("a[3]; a is a permutation", "1 3 3"),
            "1: a is 3 again, which breaks `a is a permutation`");
  EXPECT_EQ(verdict_on("s; s is a string of a-z; |s| <= 5", "abC"),
            "1: character 3 of s is C, which breaks `s is a string of a-z`");
  EXPECT_EQ(verdict_on("x; 0 < x < 1; x is real with 2 decimals", "0.125"),
            "1: x is 0.125, which breaks `x is real with 2 decimals`");
  EXPECT_EQ(verdict_on("2 lines: 1 x | 2; 1 <= x <= 5", "2\n3 1\n"),
            "2: expected one of the line's forms, found `3`");
  EXPECT_EQ(verdict_on("2 lines: 1 x | 2; 1 <= x <= 5; some form = 1", "2\n2\n"),
            "2: the count is 0, which breaks `some form = 1`");
}

TEST(Check, DoesNotInsistOnBlankLines) {
  constexpr std::string_view kSpaced = "t; blank; t cases:; blank between; n; 1 <= t, n <= 9";
  EXPECT_EQ(verdict_on(kSpaced, "2\n\n1\n\n2\n"), "valid");
  EXPECT_EQ(verdict_on(kSpaced, "2\n1\n2\n\n"), "valid");
}

TEST(Check, CountsEachValue) {
  EXPECT_EQ(verdict_on("a[4]; 1 <= a <= 3; count(a, a) = 2", "3 1 1 3"), "valid");
  EXPECT_EQ(verdict_on("a[4]; 1 <= a <= 3; count(a, a) = 2", "3 1 1 2"),
            "1: a value occurs too seldom, which breaks `count(a, a) = 2`");
  EXPECT_EQ(verdict_on("a[4]; 1 <= a <= 3; count(a, x) >= 1", "3 1 1 3"),
            "1: a value occurs too seldom, which breaks `count(a, x) >= 1`");
  EXPECT_EQ(verdict_on("a[4]; 1 <= a <= 3; count(a, x) < 3", "1 1 2 1"),
            "1: a is 1 again, which breaks `count(a, x) < 3`");
  EXPECT_EQ(verdict_on("2 lines: a[2]; 0 <= a <= 3; count(a, 0) = 1", "0 1\n1 1\n"),
            "2: the count is 0, which breaks `count(a, 0) = 1`");
}

TEST(Check, ComparesNumbersOfAMillionDigits) {
  constexpr std::string_view kLong = "a; 1 <= a < 10^1000000";
  EXPECT_EQ(verdict_on(kLong, std::string(1'000'000, '9')), "valid");
  EXPECT_NE(verdict_on(kLong, "1" + std::string(1'000'000, '0')), "valid");
}

TEST(Check, KnowsItsGraphs) {
  const auto holds = [](const std::string& property, std::string_view edges) {
    return verdict_on("3 lines: u v; 1 <= u, v <= 4; u v is " + property, edges) == "valid";
  };
  EXPECT_TRUE(holds("a tree", "1 2\n4 3\n3 1\n"));
  EXPECT_FALSE(holds("a tree", "1 2\n2 3\n3 1\n"));
  EXPECT_FALSE(holds("connected", "1 2\n2 1\n3 4\n"));
  EXPECT_FALSE(holds("simple", "1 2\n2 1\n3 4\n"));
  EXPECT_FALSE(holds("simple", "1 2\n2 2\n3 4\n"));
  EXPECT_TRUE(holds("distinct", "1 2\n2 1\n3 3\n"));
  EXPECT_TRUE(holds("acyclic", "3 1\n1 2\n3 2\n"));
  EXPECT_FALSE(holds("acyclic", "3 1\n1 2\n2 3\n"));
}

TEST(Check, CalculatesExactlyWithLargeNumbers) {
  const auto holds = [](const std::string& truth, std::string_view input) {
    const Notation notation = read_notation("a b c; |a|, |b|, |c| <= 10^60; a = 0 or " + truth);
    return notation.unread.empty() && !notation.format.check(input).violation;
  };
  EXPECT_TRUE(holds("a + b = c", "9223372036854775807 1 9223372036854775808"));
  EXPECT_TRUE(holds("a - b = c", "-9223372036854775807 1 -9223372036854775808"));
  EXPECT_TRUE(holds("a + b = c", "100000000000000000000 -99999999999999999999 1"));
  EXPECT_TRUE(holds("a * b = c", "-4294967296 4294967296 -18446744073709551616"));
  EXPECT_TRUE(holds("a * b = c",
                    "10000000000000000001 10000000000000000001 100000000000000000020000000000000000001"));
  EXPECT_TRUE(holds("a / b = c", "-100000000000000000001 10 -10000000000000000001"));
  EXPECT_TRUE(holds("a % b = c", "100000000000000000007 10000000000000000000 7"));
  EXPECT_TRUE(holds("a % b = c", "-7 5 3"));
  EXPECT_TRUE(holds("gcd(a, b) = c", "100000000000000000000 15 5"));
  EXPECT_TRUE(holds("a^b = c", "2 100 1267650600228229401496703205376"));
  EXPECT_FALSE(holds("a < b", "-99999999999999999999 -100000000000000000000 0"));
  EXPECT_FALSE(holds("a / b = c", "1 0 0"));
  EXPECT_TRUE(holds("a is prime", "9223372036854775783 0 0"));
  EXPECT_FALSE(holds("a is prime", "3215031751 0 0"));
}

TEST(Check, MeasuresEachDimension) {
  const Format format = read_notation("n; a[n]; b[0]; 1 <= n <= 9; |a|, |b| <= 99").format;
  const std::vector<Extent> extents = format.check("4\n3 -70 5 12\n").extents;
  EXPECT_EQ(extents[0].distance, 3);
  EXPECT_EQ(extents[1].least, -70);
  EXPECT_EQ(extents[1].greatest, 12);
  EXPECT_EQ(extents[1].distance, 70);
  EXPECT_FALSE(extents[2].occurs);
}

}  // namespace
}  // namespace stress::format::testing
