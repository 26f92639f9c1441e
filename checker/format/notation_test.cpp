#include "format/notation.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "format/testing.hpp"
#include "runtime/dice.hpp"

namespace stress::format::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

std::string refusal_of(std::string_view text) {
  try {
    read_notation(text);
  } catch (const NotationError& error) {
    return fmt::format("{}:{}: {}", error.line, error.column, error.what());
  }
  return "accepted";
}

std::string why_unread(const std::string& constraint) {
  const Notation notation = read_notation(
      "n x; a[n]; b[n-1]; s; 1 <= n, a, b <= 1e5; 0 <= x <= 1; x is real with 2 decimals;"
      "s is a string of a-z; |s| <= 9\n" +
      constraint);
  return notation.unread.size() == 1 && notation.unread[0].line == 2 && notation.unread[0].text == constraint
             ? notation.unread[0].why
             : "read";
}

std::string dimensions_of(std::string_view text) {
  std::string all;
  const Format format = read_notation(text).format;
  for (const Dimension& dimension : format.dimensions()) {
    all += fmt::format("{}{} {}..{} ", dimension.name, dimension.is_length ? "*" : "", dimension.lower,
                       dimension.upper);
  }
  return all;
}

std::string repeated(const std::string& text, int times) { return join(Words(times, text), ""); }

TEST(Notation, PrintsLayoutThenConstraintsWithoutWhatIsUnread) {
  const Notation notation = read_notation(
      "# a comment\n1 <= t, n, m, q <= 9\nt; t cases: n q\nThe answer always exists.\n"
      "n times: { m; m lines with i: d[i] }\nq lines: \"add\" x | -1\n0 <= d, x <= 5");
  EXPECT_EQ(notation.format.notation(),
            "t\nt cases:\nn q\nn times:\n  m\n  m lines with i: d[i]\nq lines: \"add\" x | -1\n"
            "1 <= t, n, m, q <= 9\n0 <= d, x <= 5\n");
  ASSERT_EQ(notation.unread.size(), 1);
  EXPECT_EQ(notation.unread[0].line, 4);
}

TEST(Notation, FindsEachDimensionsBounds) {
  EXPECT_EQ(dimensions_of("k n; a[n]; 1 <= k < n <= 2*10^5; |a| < 1e20"),
            "k 1..199999 n* 2..200000 a -99999999999999999999..99999999999999999999 ");
  EXPECT_EQ(dimensions_of("t; t cases:; n; s; 1 <= t, n; sum n <= 500; |s| = n; s is a string of ab"),
            "t* 1..500 n* 1..500 |s|* 1..500 ");
  EXPECT_EQ(dimensions_of("lines until end: x; 1e-2 <= x <= 1.5*10^1; x is real with 2 decimals"),
            "repeats* 1..1000 x 0.01..15.00 ");
  EXPECT_EQ(dimensions_of("s; s is a string of a-z; characters of s is distinct"), "|s|* 1..26 ");
  EXPECT_EQ(dimensions_of("2 lines: 1 y | 2 y | 3; if form = 1: 0 <= y <= 9; if form = 2: -5 <= y <= 5;"
                          "some form = 2"),
            "y -5..9 ");
  EXPECT_EQ(read_notation("n; 0 <= n <= 10^1000000").format.dimensions()[0].upper.size(), 1'000'001);
}

TEST(Notation, PointsAtMalformedLayout) {
  EXPECT_THAT(refusal_of("n\na[n"), StartsWith("2:3: a list needs"));
  EXPECT_THAT(refusal_of("n; n, m"), StartsWith("1:4: `n` is in the layout twice"));
  EXPECT_THAT(refusal_of("n\n  u, v"), StartsWith("2:4: expected a name"));
  EXPECT_THAT(refusal_of("n; a[m]"), StartsWith("1:6: in the count `m`: `m` is not in the layout"));
  EXPECT_THAT(refusal_of("a[n]; n"), HasSubstr("read before"));
  EXPECT_THAT(refusal_of("n; n times: { a"), StartsWith("1:13: this `{` is never closed"));
  EXPECT_THAT(refusal_of("n; n lines:"), HasSubstr("repeats nothing"));
  EXPECT_THAT(refusal_of("h w; a[h][w]"), HasSubstr("`h lines: a[w]`"));
  EXPECT_THAT(refusal_of("1 <= n <= 5"), HasSubstr("no layout"));
}

TEST(Notation, RefusesAValueWithoutBounds) {
  EXPECT_THAT(refusal_of("n m; 1 <= n <= 5; m <= 5"), StartsWith("1:3: `m` has no lower bound"));
  EXPECT_THAT(refusal_of("n\n1 <= n <= MAX"),
              AllOf(StartsWith("2:11: `n` has no bounds"), HasSubstr("`MAX` is not in the layout")));
  EXPECT_THAT(refusal_of("n\nGood luck\n1 <= n <= 5"),
              AllOf(StartsWith("2:1: `Good` has no bounds"), HasSubstr("`#`")));
}

TEST(Notation, QuotesTheConstraintsThatNothingSatisfies) {
  EXPECT_THAT(
      refusal_of("n k; a[n]; 5 <= n <= 9; 1 <= k <= 2; 1 <= a <= 3; a is distinct"),
      AllOf(HasSubstr("`5 <= n <= 9` and `1 <= a <= 3` and `a is distinct`"), Not(HasSubstr("k <="))));
  EXPECT_THAT(refusal_of("n; n lines: u v; 2 <= n <= 9; 1 <= u, v <= n; u v is a tree"),
              HasSubstr("`u v is a tree`"));
  EXPECT_THAT(refusal_of("a b; 1 <= a < b <= 20; b < a"), HasSubstr("`b < a`"));
  EXPECT_THAT(refusal_of("p; 24 <= p <= 28; p is prime"), HasSubstr("`p is prime`"));
}

TEST(Notation, LeavesUnreadWhatItCannotUse) {
  EXPECT_THAT(why_unread("The graph has no cycle of length n."), HasSubstr("neither"));
  EXPECT_THAT(why_unread("It is guaranteed that n is large"), HasSubstr("`It`"));
  EXPECT_THAT(why_unread("a <= k"), HasSubstr("`k` is not in the layout"));
  EXPECT_THAT(why_unread("a is convex"), HasSubstr("`convex`"));
  EXPECT_THAT(why_unread("a <= b"), HasSubstr("different lengths"));
  EXPECT_THAT(why_unread("a[i] + b[j] != 7"), HasSubstr("too many pairs"));
  EXPECT_THAT(why_unread("x <= 1/2"), HasSubstr("rounds down"));
  EXPECT_THAT(why_unread("s[1] != 0 + n"), HasSubstr("different kinds"));
  EXPECT_THAT(why_unread("n is distinct"), HasSubstr("needs a list"));
  EXPECT_THAT(why_unread("2*a <= sum a"), HasSubstr("repeated as often"));
}

TEST(Notation, TeachesInsteadOfMisreading) {
  EXPECT_THAT(refusal_of("s; 1 <= |s| <= 100"), HasSubstr("`s is a string of a-z`"));
  EXPECT_THAT(refusal_of("n; s; 1 <= n <= 9; |s| = n"), HasSubstr("`s is a string of a-z`"));
  EXPECT_EQ(refusal_of("x; -9 <= x <= 9; 1 <= |x|"), "accepted");
  EXPECT_THAT(refusal_of("n; 1 <= n <= 200,000"), HasSubstr("write 200000"));
  EXPECT_THAT(refusal_of("n a m; 1 <= m <= 9; 1 <= n <= m, 1 <= a <= 9"), HasSubstr("with `;`"));
  EXPECT_THAT(refusal_of("x; 0.5 <= x <= 1.5"), HasSubstr("`x is real with 3 decimals`"));
  EXPECT_THAT(refusal_of("n; 1 <= N <= 9"), HasSubstr("`N` is not in the layout"));
  EXPECT_THAT(refusal_of("n; a_1 ... a_n; 1 <= n <= 9"), HasSubstr("write `a[n]`"));
  EXPECT_THAT(refusal_of("c; c is one of L R # the side"), HasSubstr("a line of its own"));
}

TEST(Notation, TakesUnderscoresAndTrailingComments) {
  EXPECT_EQ(read_notation("n c # the length; and more\na[n]\n1 <= a_i, n <= 9 # each\na_i is distinct; a_1 "
                          "= 1; c is one of . # S")
                .format.notation(),
            "n c\na[n]\n1 <= a[i], n <= 9\na is distinct\na[1] = 1\nc is one of . # S\n");
}

TEST(Notation, TakesNoBreakSpaces) {
  EXPECT_EQ(read_notation("n\u00a0m\n1\u00a0<=\u202fn, m <= 9").format.notation(), "n m\n1 <= n, m <= 9\n");
}

TEST(Notation, TakesADashForARangeOnlyWhereThatIsPlain) {
  const auto allows = [](const std::string& alphabet, std::string_view input) {
    return !read_notation("s; |s| <= 9; s is a string of " + alphabet).format.check(input).violation;
  };
  EXPECT_TRUE(allows("+-?", "?-+"));
  EXPECT_FALSE(allows("+-?", "5"));
  EXPECT_TRUE(allows("+-*/", "-*"));
  EXPECT_TRUE(allows("!-~", "a5#"));
  EXPECT_TRUE(allows("\"a-z -\"", " a-b  c \r\n"));
  EXPECT_FALSE(allows("a-z", "a-b"));
  EXPECT_THAT(refusal_of("s; |s| = 3; s is a string of .-|"), HasSubstr("with `-` last"));
  EXPECT_THAT(refusal_of("s k; k = 1; |s| = 3; s is a string of \"a \""), HasSubstr("last on its line"));
}

TEST(Notation, NamesAParityThatNothingHas) {
  for (const char* text :
       {"n; 3 <= n <= 3; n is even", "n; 1 <= n <= 1e9; n is even; n is odd",
        "n; a[n]; 1 <= n <= 9; 7 <= a <= 7; a is even", "n m; 1 <= n, m <= 1e9; n = 2*m + 1; n is even"})
    EXPECT_THAT(refusal_of(text), HasSubstr(" is even`")) << text;
}

TEST(Notation, RefusesWhatIsPastItsLimits) {
  EXPECT_THAT(refusal_of("n; 1 <= n <= 10^10^10"), HasSubstr("too large a number"));
  EXPECT_THAT(refusal_of("n; 1 <= n <= " + repeated("(", 30) + "5" + repeated(")", 30)),
              HasSubstr("nested more than"));
  EXPECT_THAT(refusal_of(repeated("2 times: ", 9) + "n"), HasSubstr("at most 8 deep"));
  EXPECT_THAT(refusal_of("n;" + repeated("n <= 5;", 1001)), HasSubstr("at most 1000 constraints"));
  EXPECT_THAT(refusal_of(repeated(" ", 300'000)), HasSubstr("256 KB"));
  EXPECT_THAT(refusal_of("a[10^9]; 0 <= a <= 1"), HasSubstr("64 MB"));
  std::string names;
  for (int i = 0; i <= 200; ++i) names += fmt::format("x{} ", i);
  EXPECT_THAT(refusal_of(names), HasSubstr("at most 200 names"));
}

std::string mutated(std::string text, Dice& dice) {
  constexpr std::string_view kPieces[] = {"0", "9", "n", "a", " ",  "\n", ";", "|", "[",
                                          "]", "-", "*", "/", "\"", ":",  "<", "=", "sum "};
  for (std::uint64_t edits = 1 + dice.below(2); edits > 0 && !text.empty(); --edits) {
    const std::size_t at = dice.below(text.size());
    const std::size_t length = dice.up_to(2);
    text.replace(at, length, dice.one_in(3) ? "" : dice.pick(kPieces));
  }
  return text;
}

TEST(Notation, SurvivesMutatedTexts) {
  constexpr const char* kTexts[] = {
      "t; t cases:; n k; a[n]; 1 <= t <= 9; 1 <= k <= n <= 9; sum n <= 20; |a| <= 9; a is sorted; a[1] != "
      "a[n] + 1",
      "n q; n-1 lines: u v; q lines: 1 s | 2 x; 1 <= u, v, x <= n <= 9; u v is a tree; 0 <= q <= 5; s is a "
      "string of ab; |s| <= 3"};
  Dice dice(1);
  int accepted = 0;
  for (int round = 0; round < 300; ++round) {
    const std::string text = mutated(dice.pick(kTexts), dice);
    if (refusal_of(text) != "accepted") continue;
    ++accepted;
    const Format format = read_notation(text).format;
    const auto input = drawn(format, style_of(format, round, 4, 9));
    if (!input) continue;
    EXPECT_FALSE(format.check(*input).violation) << text;
    const std::string other = mutated(*input, dice);
    EXPECT_TRUE(!format.parse(other) || !format.check(other).violation) << text;
  }
  EXPECT_GE(accepted, 20);
}

}  // namespace
}  // namespace stress::format::testing
