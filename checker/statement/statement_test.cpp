#include "statement/statement.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "util/error.hpp"

namespace stress::statement {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string published(const std::string& story, const std::string& constraints, const std::string& input) {
  return "## Problem Statement\n\n" + story + "\n\n## Constraints\n\n" + constraints + "\n\n## Input\n\n" +
         input + "\n\n## Output\n\nPrint it.\n";
}

bool accepts(const Statement& statement, std::string_view input) {
  return !statement.format.check(input).violation;
}

std::string refusal_of(const std::string& text) {
  try {
    read(text, "task.md");
    return "";
  } catch (const UsageError& error) {
    return error.what();
  }
}

constexpr const char* kEdges = "> $N$ $M$\n>\n> $w_1$ $a_1$ $b_1$\n>\n> $\\vdots$\n>\n> $w_M$ $a_M$ $b_M$";
constexpr const char* kEdgeBounds =
    "- $2 \\le N \\le 9$\n- $1 \\le M \\le N-1$\n- $1 \\le w_i, a_i, b_i \\le N$";
constexpr const char* kList = "> $N$\n>\n> $A_1$ $\\ldots$ $A_N$";
constexpr const char* kListBounds = "- $1 \\le N \\le 9$\n- $1 \\le A_i \\le N$";
constexpr const char* kQueries = "> $Q$\n>\n> $query_1$\n>\n> $\\vdots$\n>\n> $query_Q$";

TEST(Statement, ACountBeforeDistinctNumbersIsNotTheirSubject) {
  const auto reading = [](const std::string& rest, const std::string& sample) {
    return read("Input\nThe first line contains two integers $n$ and $m$ ($1 \\le n, m \\le 9$).\n\n" + rest +
                    "\n\nOutput\nPrint it.\n\nExample\nInput\n" + sample + "Output\n1\n",
                "task.txt");
  };
  const Statement list = reading(
      "The second line contains the array $a$ — $n$ distinct integers from $1$ to $m$.", "3 4\n2 4 1\n");
  EXPECT_THAT(list.unread, IsEmpty());
  EXPECT_TRUE(accepts(list, "2 5\n5 1\n"));
  EXPECT_FALSE(accepts(list, "2 5\n6 1\n"));
  EXPECT_FALSE(accepts(list, "2 5\n1 1\n"));
  const Statement rows = reading(
      "The $i$-th of the next $n$ lines contains an array $a_i$: $m$ distinct integers from $1$ to $9$.",
      "2 3\n1 2 3\n4 5 6\n");
  EXPECT_THAT(rows.unread, IsEmpty());
  EXPECT_TRUE(accepts(rows, "2 2\n1 9\n9 1\n"));
  EXPECT_FALSE(accepts(rows, "2 2\n1 1\n2 3\n"));
}

TEST(Statement, AnUnknownQualityOfANumberIsUnread) {
  const auto unread_in = [](const std::string& phrase) {
    return read(published("", "$1 \\le n \\le 9$", "The only line contains " + phrase + " $n$."), "task.md")
        .unread;
  };
  EXPECT_THAT(unread_in("a wobbly number"), ElementsAre(HasSubstr("wobbly")));
  EXPECT_THAT(unread_in("the secret number"), IsEmpty());
}

TEST(Statement, ReadsTheShortNotation) {
  const Statement statement = read("n\n1 <= n <= 9\nSome value of it is lucky.\n", "task.md");
  EXPECT_TRUE(accepts(statement, "9\n"));
  EXPECT_THAT(statement.unread, ElementsAre("Some value of it is lucky."));
  EXPECT_THAT(refusal_of("n\na[m]\n1 <= n, a <= 9\n"),
              testing::AllOf(testing::StartsWith("task.md:2:"), HasSubstr("\n  a[m]")));
}

TEST(Statement, TakesTheGraphFromTheStory) {
  const Statement undirected = read(
      published("You are given a simple graph. Edge $i$ joins $a_i$ and $b_i$.", kEdgeBounds, kEdges), "");
  EXPECT_THAT(undirected.unread, IsEmpty());
  EXPECT_TRUE(accepts(undirected, "3 2\n1 1 2\n1 1 3\n"));
  EXPECT_FALSE(accepts(undirected, "3 2\n1 1 2\n1 2 1\n"));

  const Statement directed =
      read(published("You are given a simple directed graph. Edge $i$ goes from $a_i$ to $b_i$.", kEdgeBounds,
                     kEdges),
           "");
  EXPECT_TRUE(accepts(directed, "3 2\n1 1 2\n1 2 1\n"));
  EXPECT_FALSE(accepts(directed, "3 2\n1 1 2\n1 1 2\n"));
  EXPECT_FALSE(accepts(directed, "3 1\n1 2 2\n"));
}

TEST(Statement, TakesNoQueriesForATree) {
  const std::string story = "You are given a tree on $N$ vertices.";
  const Statement statement =
      read(published(story + " Is there an edge from $a_i$ to $b_i$?", kEdgeBounds, kEdges), "");
  EXPECT_THAT(statement.unread, ElementsAre(story));
}

Statement with_sample(const std::string& story, const std::string& input, const std::string& sample) {
  return read(
      story + "\n\n## Input\n\n" + input + "\n\n## Output\n\nPrint it.\n\n```input1\n" + sample + "```\n",
      "");
}

TEST(Statement, TrustsALengthThatTheTextNamesAndTheSamplesShow) {
  const auto with_gloss = [](const std::string& gloss) {
    return with_sample("Sort it.",
                       "The first line contains an integer $n$ ($1 \\le n \\le 9$) — " + gloss +
                           ". The second line contains a string of lowercase letters.",
                       "3\nabc\n");
  };
  const Statement told = with_gloss("the length of the string");
  EXPECT_THAT(told.unread, IsEmpty());
  EXPECT_FALSE(accepts(told, "2\nabc\n"));
  EXPECT_THAT(with_gloss("the price").unread, ElementsAre("the bounds of `|s|` come from the samples"));
}

TEST(Statement, PartsTwoRelationsThatAreAlike) {
  const Statement statement =
      with_sample("Meet.",
                  "The only line contains four integers $l_1$, $r_1$, $l_2$ and $r_2$ "
                  "($1 \\le l_1, r_1, l_2, r_2 \\le 9, l_1 \\le r_1, l_2 \\le r_2$).",
                  "1 2 3 4\n");
  EXPECT_THAT(statement.unread, IsEmpty());
  EXPECT_TRUE(accepts(statement, "8 9 1 2\n"));
  EXPECT_FALSE(accepts(statement, "1 2 4 3\n"));
}

TEST(Statement, TakesValuesWithoutBoundsForPositions) {
  const Statement statement = with_sample("Walk.",
                                          "The first line contains an integer $n$ ($1 \\le n \\le 9$). "
                                          "The second line contains $n$ integers $a_1, \\ldots, a_n$.",
                                          "4\n1 3 3 2\n");
  EXPECT_THAT(statement.unread, ElementsAre("the bounds of `a` come from the samples"));
  EXPECT_TRUE(accepts(statement, "5\n5 5 1 1 1\n"));
  EXPECT_FALSE(accepts(statement, "2\n3 1\n"));
}

TEST(Statement, LetsTheStoryRepeatOnlyWhatHoldsOfEveryList) {
  const auto unread_with = [](const std::string& rule) {
    return read(published("Given are two non-decreasing sequences.",
                          "- $1 \\le N, a_i, b_i \\le 9$\n- " + rule,
                          "> $N$\n>\n> $a_1$ $\\ldots$ $a_N$\n>\n> $b_1$ $\\ldots$ $b_N$"),
                "")
        .unread;
  };
  EXPECT_THAT(unread_with("$a$ and $b$ are non-decreasing."), IsEmpty());
  EXPECT_THAT(unread_with("$a$ is non-decreasing."), ElementsAre("Given are two non-decreasing sequences."));
}

TEST(Statement, DoubtsAStringOfUnknownCharacters) {
  const std::string text = published("Add.", "- $S$ is a string of length $5$.", "> $S$");
  EXPECT_THAT(read(text, "").doubts, ElementsAre("the characters of `S` are assumed"));
  EXPECT_THAT(read(text + "\n```input1\nxyxxy\n```\n", "").unread,
              ElementsAre("the characters of `S` come from the samples"));
}

TEST(Statement, ReadsOrListsWhatOnlyTheStoryPromises) {
  for (const std::string rule : {"You are given a permutation $A$.", "There are $N$ distinct numbers."}) {
    const Statement statement = read(published(rule, kListBounds, kList), "");
    EXPECT_TRUE(accepts(statement, "2\n2 1\n"));
    EXPECT_FALSE(accepts(statement, "2\n1 1\n"));
  }
  const std::string promise = "It is guaranteed that the answer exists.";
  EXPECT_THAT(read(published(promise, kListBounds, kList), "").unread, ElementsAre(promise));
  for (const std::string remark :
       {"Find a permutation of $A$.", "It can be proved that an answer is guaranteed."}) {
    EXPECT_THAT(read(published(remark, kListBounds, kList), "").unread, IsEmpty());
  }
}

TEST(Statement, ListsUnknownSentencesOfConstraintsAndInput) {
  const std::string text = published("Add.", std::string(kListBounds) + "\n- $A$ is lucky.",
                                     std::string(kList) + "\n\nThe last value is the luckiest.");
  EXPECT_THAT(read(text, "").unread, ElementsAre("$A$ is lucky.", "The last value is the luckiest."));
}

TEST(Statement, TakesFormsFromTheStoryAndConditionsFromAList) {
  const Statement statement = read(
      published("- `1 x`: push $x$.\n- `2 x`: pop $x$ times.",
                "- $1 \\le Q \\le 9$\n- $1 \\le x \\le 9$\n- For each query of type $2$:\n  - $x \\le 2$",
                kQueries),
      "");
  EXPECT_THAT(statement.unread, IsEmpty());
  EXPECT_TRUE(accepts(statement, "2\n1 9\n2 2\n"));
  EXPECT_FALSE(accepts(statement, "2\n1 9\n2 3\n"));
}

TEST(Statement, LetsSamplesSayWhetherCharactersHaveSpaces) {
  const std::string text = published("Count.", "- $1 \\le N \\le 9$\n- $A_i$ is `x` or `y`.", kList);
  EXPECT_TRUE(accepts(read(text + "\n```input1\n2\nxy\n```\n", ""), "3\nyyx\n"));
  EXPECT_TRUE(accepts(read(text + "\n```input1\n2\nx y\n```\n", ""), "3\ny y x\n"));
}

TEST(Statement, LeavesUnreadOnlyTheRuleThatASampleBreaks) {
  const std::string bounds = std::string(kEdgeBounds) + "\n- $a_i = b_i$\n- $a_i \\ne b_i$";
  const Statement statement = read(published("Add.", bounds, kEdges) + "\n```input1\n2 1\n1 1 2\n```\n", "");
  EXPECT_THAT(statement.unread, ElementsAre("$a_{i} = b_{i}$"));
  EXPECT_FALSE(accepts(statement, "2 1\n1 2 2\n"));
}

TEST(Statement, DoubtsALayoutThatOnlyTheSamplesShow) {
  const std::string text = published("Add.", "- $1 \\le N \\le 9$", "The first line contains $N$.");
  EXPECT_THAT(read(text + "\n```input1\n3\n```\n", "").unread, IsEmpty());
  EXPECT_THAT(read(text + "\n```input1\n3\n4 5 6\n```\n", "").doubts,
              testing::Contains("the layout comes from the samples"));
}

TEST(Statement, KnowsWhereEachRuleCameFrom) {
  const Statement statement =
      read(published("Add.", "- $1 \\le N \\le 9$", kList) + "\n```input1\n2\n5 70\n```\n", "");
  EXPECT_THAT(statement.sources, ElementsAre(testing::FieldsAre("1 <= N <= 9", "$1 <= N <= 9$", 7, false),
                                             testing::FieldsAre(HasSubstr("<= A <="), "", 0, true)));
}

TEST(Statement, SaysWhatToWriteInstead) {
  EXPECT_THAT(refusal_of(published("Add.", kListBounds, "It is as usual.")),
              testing::AllOf(testing::StartsWith("task.md: "), HasSubstr("--input-format")));
  EXPECT_THAT(refusal_of("## Interaction\n\nAsk for the number, and flush the output.\n"),
              HasSubstr("is interactive"));
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST(Statement, RefusesWhatIsPastItsLimits) {
  EXPECT_THAT(refusal_of(published(repeated("It is long. ", 1001), kListBounds, kList)),
              HasSubstr("at most 1000 sentences"));
  EXPECT_THAT(refusal_of(published(std::string(kLargestStatement, 'x'), kListBounds, kList)),
              HasSubstr("at most 256"));
  EXPECT_THAT(refusal_of(published("Add.", "$" + repeated("2^{", 99) + "N" + repeated("}", 99) + "$", kList)),
              HasSubstr("32"));
}

// Anything but a UsageError fails these, and so does a reading that rejects its own sample.
bool is_read_soundly(const std::string& text) {
  try {
    const Statement statement = read(text, "");
    for (const Sample& sample : statement.facts.samples)
      EXPECT_TRUE(trim(sample.input).empty() || accepts(statement, sample.input)) << text;
    return true;
  } catch (const UsageError&) {
    return false;
  }
}

TEST(Statement, GetsThroughOneLongSentence) {
  for (const char* const part : {"$n$ lines, ", "and $a_i$ (", "not $n < 5$ or ", "`1 x` ", "$a_1, ...$ "}) {
    EXPECT_TRUE(is_read_soundly(published("Add.", "", "The first line has $n$ " + repeated(part, 300)) +
                                "\n```input1\n3\n```\n"))
        << part;
  }
}

TEST(Statement, ReadsOrRefusesMutatedText) {
  const Words seeds{
      published("You are given a tree. Edge $i$ joins $a_i$ and $b_i$.", kEdgeBounds, kEdges),
      published("- `1 x`: push.", "- $1 \\le x, Q \\le 9$\n- There is at least one query of type $1$.",
                kQueries),
      published("Add.", std::string(kListBounds) + "\n- $A_1 < \\dots < A_N$\n- $\\sum_{i=1}^N A_i \\ne 3$",
                kList),
      "Input\nThe first line has two integers n and m (1 <= n, m <= 105). Each of the next n lines has a "
      "string of m lowercase letters. Each of the next m lines is `1 x` or `2 l r` (1 <= x, l, r <= 9).\n"
      "Output\nPrint it.\nExample\nInput\n1 2\nab\n1 5\n2 3 4\nOutput\n7\n"};
  const Words pieces{"$",  "_",  "{",   "}",       "(",      ")",    ",",       "|",   "\\dots",
                     "<",  "=",  "N",   "1",       "-",      "^",    "`",       "\n",  "0",
                     "\"", ". ", " n ", " lines ", " each ", " if ", " tests ", "\xff"};
  std::mt19937 random(1);
  int read_count = 0;
  for (int round = 0; round < 120; ++round) {
    std::string text = seeds[random() % seeds.size()];
    for (int edit = 0; edit < 3; ++edit) {
      const std::size_t at = random() % std::min(text.size(), text.find("Example"));
      const std::size_t length = random() % 4;
      const std::string piece =
          random() % 3 > 0 ? pieces[random() % pieces.size()] : text.substr(random() % text.size(), 20);
      text.replace(at, length, piece);
    }
    read_count += is_read_soundly(text) ? 1 : 0;
  }
  EXPECT_GT(read_count, 60);
}

}  // namespace
}  // namespace stress::statement
