#include <gmock/gmock.h>

#include "statement/statement.hpp"
#include "util/error.hpp"

namespace stress::statement {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Statement read_prose(const std::string& input, const std::string& story = "Solve it.") {
  return read(story + "\n\n## Input\n\n" + input + "\n\n## Output\n\nPrint the answer.\n", "statement.md");
}

// In the inputs, a slash is a line break.
void expect_prose(const Statement& statement, const Words& valid, const Words& invalid) {
  SCOPED_TRACE(statement.format.notation());
  EXPECT_THAT(statement.unread, IsEmpty());
  const auto is_valid = [&](const std::string& input) {
    return !statement.format.check(replace_all(input, "/", "\n") + "\n").violation;
  };
  for (const std::string& input : valid) EXPECT_TRUE(is_valid(input)) << input;
  for (const std::string& input : invalid) EXPECT_FALSE(is_valid(input)) << input;
}

std::string prose_error(const std::string& input) {
  try {
    return "read as " + read_prose(input).format.notation();
  } catch (const UsageError& error) {
    return error.what();
  }
}

const std::string kSize = "The first line contains an integer $n$ ($2 <= n <= 9$).\n\n";
const std::string kListInProse = "The second line contains $n$ integers $a_1, ..., a_n$ ($1 <= a_i <= n$)";
const std::string kEdgesInProse =
    "Each of the next $n-1$ lines contains two integers $x$ and $y$ ($1 <= x, y <= n$).";

TEST(Prose, FlattenedSubscriptsSpeakForFlattenedPowers) {
  const std::string size = "The first line contains an integer n (1 ≤ n ≤ 105).\n\n";
  const std::string list = "The second line contains n integers a1, a2, ..., an ";
  const Statement statement = read_prose(size + list + "(0 ≤ ai < 230).");
  expect_prose(statement, {"1/1073741823"}, {"1/1073741824"});
  EXPECT_THAT(statement.assumptions, ElementsAre("105 was read as 10^5", "230 was read as 2^30"));
  EXPECT_THAT(prose_error(size), HasSubstr("105 may be 10^5"));
  EXPECT_THAT(prose_error(size + list + "(0 ≤ ai ≤ 10^9)."), HasSubstr("105 may be 10^5"));
  EXPECT_THAT(prose_error(size + list + "(0 ≤ ai ≤ 220)."), HasSubstr("220 may be 2^20"));
}

TEST(Prose, AProductOrASecondPowerSpeaksForFlattenedPowers) {
  EXPECT_THAT(read_prose("The only line contains an integer n (1 ≤ n ≤ 2·105).").assumptions,
              ElementsAre("105 was read as 10^5"));
  expect_prose(read_prose("The only line contains two integers n and k (1 ≤ n ≤ 106, 1 ≤ k ≤ 109)."),
               {"1000000 1000000000"}, {"1000001 1"});
}

TEST(Prose, PointsOnALineAndAGlossAfterAClaim) {
  expect_prose(read_prose(kSize + kListInProse + ". The positions of all wells are distinct."), {"2/2 1"},
               {"2/1 1"});
  expect_prose(read_prose(kSize + "The second line contains a string $s$ of length $n$. Each character is "
                                  "either `W` or `B`, denoting a white or a black cell."),
               {"2/WB"}, {"2/WA"});
}

TEST(Prose, AnAssumptionOnThePlayersIsNoConstraint) {
  EXPECT_THAT(read_prose(kSize, "You may assume that Ann plays optimally.").unread, IsEmpty());
  EXPECT_THAT(read_prose(kSize, "You may assume that Ann can win.").unread,
              ElementsAre(HasSubstr("can win")));
}

TEST(Prose, TestCasesWithABoundOnTheirSum) {
  expect_prose(read_prose("Each test contains multiple test cases. The first line contains the number of "
                          "test cases $t$ ($1 <= t <= 5$). "
                          "The description of the test cases follows.\n\n"
                          "The first line of each test case contains two integers $n$ and $k$ ($1 <= k <= n "
                          "<= 3$) — the crates and the vans.\n\n"
                          "The second line contains $n$ integers $w_1, w_2, ..., w_n$ ($0 <= w_i <= 7$) — "
                          "the elements of the array.\n\n"
                          "It is guaranteed that the sum of $n$ over all test cases does not exceed $4$."),
               {"2/1 1/0/3 2/7 7 1"}, {"1/1 2/0", "1/1 1/8", "2/2 1/0 0/3 1/0 0 0"});
}

TEST(Prose, LinesThatAreTheTestCases) {
  expect_prose(read_prose("The first line has an integer $t$ ($1 <= t <= 5$): the number of tests. Then $t$ "
                          "lines follow, each line contains "
                          "one even integer $x$ ($2 <= x <= 8$). The sum of $x$ doesn't exceed $10$."),
               {"2/2/8"}, {"1/3", "2/4/8"});
}

TEST(Prose, AdjectivesRestrict) {
  expect_prose(
      read_prose(kSize + "The next line contains $n$ distinct positive integers not exceeding $20$."),
      {"2/20 1"}, {"2/3 3", "2/0 1", "2/21 1"});
}

TEST(Prose, AChainOfElementsOrdersThem) {
  expect_prose(
      read_prose(kSize + "The next line contains $n$ integers $x_1 < x_2 < ... < x_n$ ($1 <= x_i <= 50$)."),
      {"2/1 50"}, {"2/2 2"});
}

TEST(Prose, APronounMeansTheLastList) {
  expect_prose(read_prose(kSize + kListInProse + ". These integers are pairwise distinct."), {"2/2 1"},
               {"2/1 1"});
}

TEST(Prose, ADescriptionMayNameAPermutation) {
  expect_prose(read_prose(kSize + kListInProse + " — the elements of the permutation."), {"2/2 1"},
               {"2/1 1"});
}

TEST(Prose, StringsAndGrids) {
  expect_prose(read_prose(kSize + "The second line contains a binary string $s$ of length $n$."), {"2/01"},
               {"2/02", "2/011"});
  expect_prose(read_prose(kSize + "Then $n$ lines follow. Each of them contains $n$ characters. Each "
                                  "character is either '.' or '#'."),
               {"2/.#/##"}, {"2/.#/#", "2/.#/#x"});
}

TEST(Prose, TheFirstOfSomeCharactersIsNoLength) {
  expect_prose(read_prose("The only line contains a string $s$ of $1$, $2$ ($1 <= |s| <= 3$)."), {"121"},
               {"3"});
}

TEST(Prose, DistinctValuesOfALineMayRecurOnAnother) {
  expect_prose(read_prose(kSize + "Each of the next $n$ lines starts with an integer $k$ ($1 <= k <= n$). "
                                  "Then $k$ distinct integers $c_i$ follow ($1 <= c_i <= n$)."),
               {"2/1 1/2 2 1"}, {"2/1 1/2 2 2"});
}

TEST(Prose, AStringTakesWhatWasSaidOfItEarlier) {
  expect_prose(read_prose("The first line contains an integer $n$ ($1 <= n <= 9$) — the length of the "
                          "string. The second line contains the string $s$.",
                          "You are given a string $s$ consisting of lowercase English letters."),
               {"2/az"}, {"2/a", "2/aZ"});
}

TEST(Prose, AMatrix) {
  expect_prose(
      read_prose(kSize + "The next $n$ lines contain $n$ integers $c_{ij}$ each ($0 <= c_{ij} <= 5$)."),
      {"2/0 1/5 5"}, {"2/0 1/5 6", "2/0 1"});
}

TEST(Prose, ATreeFromTheSectionOrTheStory) {
  const Words cycle{"4/1 2/2 3/3 1"};
  expect_prose(read_prose(kSize + kEdgesInProse + " It is guaranteed that these edges form a tree."),
               {"3/1 2/3 1"}, cycle);
  expect_prose(read_prose(kSize + kEdgesInProse, "Mira has a tree with $n$ vertices."), {"3/1 2/3 1"}, cycle);
  EXPECT_THAT(read_prose(kSize + kEdgesInProse).unread, ElementsAre(HasSubstr("next $n-1$ lines")));
}

TEST(Prose, ANameUsedAgainIsAnotherValue) {
  expect_prose(
      read_prose(
          kSize + kEdgesInProse +
          " The edges form a tree. The last line contains two integers $x$ and $y$ ($0 <= x < y <= 99$)."),
      {"2/2 1/0 99"}, {"2/2 1/2 1", "2/0 1/0 99"});
}

TEST(Prose, FormsOfQueries) {
  expect_prose(
      read_prose(kSize + "The next $n$ lines describe the queries. Each has one of two forms:\n\n"
                         "- `1 x` ($1 <= x <= n$) — paint a cell;\n- `2 x y` ($0 <= x <= y <= 1$) — count."),
      {"2/1 2/2 0 1"}, {"2/1 0/1 1", "2/2 2 2/1 1", "2/3 1/1 1"});
}

TEST(Prose, ConstraintsInAListOfTheirOwn) {
  expect_prose(read_prose("The only input line has a string of length $n$ consisting of characters "
                          "A–Z.\n\n## Constraints\n\n- $2 <= n <= 3$"),
               {"AZ"}, {"A", "az"});
}

TEST(Prose, UnequalValuesInOneChainShareItsBounds) {
  expect_prose(read_prose("The only line contains two integers $u$ and $v$ ($1 <= u != v <= 5$)."), {"5 1"},
               {"2 2", "6 1", "1 0"});
}

TEST(Prose, TooMuchIsRefused) {
  EXPECT_THAT(prose_error(kSize + join(Words(500, "The fence is a nice one."), " ")),
              HasSubstr("at most 8000 bytes"));
  EXPECT_THAT(prose_error(join(Words(30, "The next line contains an integer $n$."), " ")),
              HasSubstr("at most 20 kinds"));
}

TEST(Prose, BoundsAfterWhere) {
  expect_prose(read_prose("The input consists of one line with an integer $n$, where $3 <= n <= 30$."), {"3"},
               {"2", "31"});
}

TEST(Prose, ADescriptionThatRestrictsIsUnread) {
  for (const char* description : {"the heights, at least one of which is a square",
                                  "the heights in clockwise order", "the indices of the parents"}) {
    EXPECT_THAT(read_prose(kSize + kListInProse + " — " + description + ".").unread,
                ElementsAre(HasSubstr(description)));
  }
  EXPECT_THAT(read_prose(kSize + kListInProse + ". The fence is a nice one.").unread,
              ElementsAre("The fence is a nice one."));
}

TEST(Prose, WhatOnlyTheStoryPromisesIsUnread) {
  for (const char* story : {"Mira has a permutation of length $n$.", "You are given a sorted array.",
                            "You are given $n$ distinct numbers."}) {
    EXPECT_THAT(read_prose(kSize + kListInProse + ".", story).unread, ElementsAre(story));
  }
}

TEST(Prose, AQualityThatOnlyTheStoryGivesIsUnread) {
  const std::string input =
      "The first line contains two integers $n$ and $m$ ($-9 <= n, m <= 9$). The second line contains a "
      "string $s$ ($1 <= |s| <= 9$) of lowercase English letters.";
  for (const char* story : {"Mira picks an even integer $n$.", "Mira has two coprime integers $n$ and $m$.",
                            "Take a non-zero integer $m$.", "Mira wrote a palindrome $s$.",
                            "You are given a string $s$ of even length.", "You are given a symmetric matrix.",
                            "You are given a tree."}) {
    EXPECT_THAT(read_prose(input, story).unread, ElementsAre(story));
  }
  EXPECT_THAT(read_prose(input, "Find an even integer $z$.").unread, IsEmpty());
  EXPECT_THAT(read_prose(input + " $n$ is even.", "Mira picks an even integer $n$.").unread, IsEmpty());
}

TEST(Prose, AListMayContinueWhatIsGiven) {
  EXPECT_THAT(read_prose(kSize + kListInProse + ".", "You are given\n\n- a tree,\n- a pen.").unread,
              testing::Contains(HasSubstr("given a tree")));
}

TEST(Prose, ARuleAmongTheNotesIsUnread) {
  EXPECT_THAT(read_prose(kSize + kListInProse + ".\n\n## Note\n\nAll $a_i$ are distinct.").unread,
              ElementsAre("All $a_{i}$ are distinct."));
}

TEST(Prose, ASentenceIsListedOnce) {
  const std::string promise = "It is guaranteed that a way exists.";
  EXPECT_THAT(read_prose(kSize + promise, promise).unread, ElementsAre(promise));
}

TEST(Prose, CharactersMayHaveSpacesBetweenThem) {
  const std::string row = "The second line contains $n$ characters `0` or `1`";
  EXPECT_THAT(read_prose(kSize + row + ".").unread, ElementsAre(HasSubstr("second line")));
  expect_prose(read_prose(kSize + row + " without spaces."), {"2/01"}, {"2/0 1"});
}

TEST(Prose, TheNextSentenceMaySayWhatALineHolds) {
  const std::string line = kSize + "The second line describes the fence. ";
  expect_prose(read_prose(line + "It contains $n$ integers $a_1, ..., a_n$ ($1 <= a_i <= n$)."), {"2/1 2"},
               {"2/1/2"});
  EXPECT_THAT(prose_error(line), HasSubstr("names no values"));
}

TEST(Prose, BoundsCutAtTheirComma) {
  expect_prose(read_prose("The only line contains two integers $p$ and $q$ ($1 <= p$, $q <= 5$)."), {"5 1"},
               {"6 1", "1 0"});
}

TEST(Prose, AllNumbersOfTheInput) {
  expect_prose(
      read_prose(
          "The first line contains an integer $n$. The second line contains $n$ integers $a_1, ..., a_n$. "
          "All numbers in the input are between $1$ and $5$."),
      {"1/5"}, {"1/6", "6/1 1 1 1 1 1"});
}

TEST(Prose, WordsMayRepeatTheOrderOfAChain) {
  expect_prose(read_prose(kSize + "The second line contains $n$ integers $a_1, ..., a_n$ ($1 <= a_1 < a_2 < "
                                  "... < a_n <= 9$) — the posts in ascending order."),
               {"2/1 2"}, {"2/2 1"});
}

TEST(Prose, NounsThatMeanCoordinates) {
  const std::string posts =
      kSize + "Each of the next $n$ lines contains two integers $x_i$ and $h_i$ ($1 <= h_i <= 9$). ";
  expect_prose(
      read_prose(posts + "All coordinates are between $1$ and $5$. No two posts stand on one point."),
      {"2/1 9/2 9"}, {"2/1 8/1 9", "2/1 9/6 9"});
}

TEST(Prose, ALineInUnknownWordsIsWhatItsSamplesAllow) {
  const auto with_sample = [](const std::string& sample) {
    return read("## Input\n\n" + kSize +
                    "The next $n$ lines spell out the ships. All ships consist of digits. The length of each "
                    "ship is between $1$ and $3$.\n\n## Output\n\nPrint it.\n\n## Sample Input 1\n\n```\n" +
                    sample + "```\n",
                "statement.md");
  };
  const Statement statement = with_sample("2\n007\n1\n");
  expect_prose(statement, {"2/00/123"}, {"2/1/1234", "2/a/1"});
  EXPECT_THAT(statement.assumptions, ElementsAre(HasSubstr("the samples suggest")));
  EXPECT_THROW(with_sample("2\n1 2\n3 4\n"), UsageError);
}

TEST(Prose, ANounMeansTheValueThatItDescribed) {
  const std::string ages = kSize + kListInProse + " - the ages of the pupils. ";
  expect_prose(read_prose(ages + "No two pupils have the same age."), {"2/2 1"}, {"2/1 1"});
  EXPECT_THAT(read_prose(ages + "No two pupils have the same name.").unread, testing::SizeIs(1));
  EXPECT_THAT(read_prose(ages + "All differences of ages are distinct.").unread, testing::SizeIs(1));
}

TEST(Prose, KeyWordsOnAGraphCountOnlyAmongPadding) {
  const std::string roads =
      kSize + "Each of the next $n$ lines contains two integers $u$ and $v$ ($1 <= u, v <= n$) - a road. ";
  expect_prose(read_prose(roads + "The network is connected, and has no loops, nor parallel roads."),
               {"3/1 2/2 3/3 1"}, {"3/1 2/2 3/3 2", "3/1 2/2 3/3 3"});
  EXPECT_THAT(read_prose(roads + "The network is connected after any repair.").unread, testing::SizeIs(1));
}

TEST(Prose, ATallyOfAGridIsOverAllRows) {
  expect_prose(
      read_prose(kSize + "Each of the next $n$ lines contains a string $s_i$ of length $n$ that is built "
                         "from `S` and `.`. There is exactly one `S` in the grid."),
      {"2/S./.."}, {"2/S./S.", "2/../.."});
}

TEST(Prose, ASentenceThatOnlyDescribesIsRead) {
  EXPECT_THAT(read_prose(kSize + kListInProse + ". The cook wrote them down at dawn.").unread, IsEmpty());
  EXPECT_THAT(read_prose(kSize + kListInProse + ". The list is a mountain.").unread, testing::SizeIs(1));
}

TEST(Prose, ASizeTooGreatForALengthIsAnAbsoluteValue) {
  expect_prose(read_prose("The only line contains an integer $w$ ($1 <= |w| <= 10^9$)."), {"-5"}, {"0"});
}

TEST(Prose, AnotherValueBeingEvenHidesNoPromise) {
  EXPECT_THAT(read_prose("The only line contains two integers $n$ and $m$ ($1 <= n, m <= 9$). $m$ is even.",
                         "Take an even integer $n$.")
                  .unread,
              ElementsAre("Take an even integer $n$."));
}

TEST(Prose, WhatIsToBeFoundIsNoPromise) {
  EXPECT_THAT(read_prose(kSize, "Given $n$, construct a permutation.").unread, IsEmpty());
}

TEST(Prose, ALayoutInDoubtIsAnErrorThatQuotesIt) {
  EXPECT_THAT(prose_error(kSize + "The next $n$ lines describe the ships."),
              testing::AllOf(HasSubstr("statement.md:7:"), HasSubstr("describe the ships"),
                             HasSubstr("short notation")));
  EXPECT_THAT(prose_error(kSize + "The third line contains an integer $k$ ($1 <= k <= 5$)."),
              HasSubstr("do not add up"));
  EXPECT_THAT(
      prose_error(kSize + kEdgesInProse + " Then follow two integers $a$ and $b$ ($1 <= a, b <= 5$)."),
      HasSubstr("may continue"));
  EXPECT_THAT(prose_error(kSize + "The next $n$ lines contain $n$ integers ($1 <= a_i <= 5$)."),
              HasSubstr("how many values"));
}

}  // namespace
}  // namespace stress::statement
