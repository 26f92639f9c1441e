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

TEST(Statement, RefusesAStringOfUnknownCharacters) {
  EXPECT_THAT(refusal_of(published("Add.", "- $S$ is a string of length $5$.", "> $S$")),
              HasSubstr("which characters `S` has"));
}

TEST(Statement, ListsWhatOnlyTheStoryPromises) {
  for (const std::string promise : {"You are given a permutation $A$.", "There are $N$ distinct numbers.",
                                    "It is guaranteed that the answer exists."}) {
    EXPECT_THAT(read(published(promise, kListBounds, kList), "").unread, ElementsAre(promise));
  }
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

TEST(Statement, KeepsAReadingThatItsSampleBreaks) {
  const Statement statement = read(published("Add.", kListBounds, kList) + "\n```input1\n1\n7\n```\n", "");
  EXPECT_FALSE(accepts(statement, statement.facts.samples.at(0).input));
}

TEST(Statement, SaysWhatToWriteInstead) {
  EXPECT_THAT(refusal_of(published("Add.", "- $1 \\le N \\le 9$\n- $A_i$ is small.", kList)),
              testing::AllOf(HasSubstr("unread: $A_{i}$ is small."),
                             HasSubstr("--input-format 'N; A[N]; 1 <= N <= 9'")));
  EXPECT_THAT(refusal_of(published("Add.", kListBounds, "> $A_1$ $\\ldots$ $A_N$")),
              testing::StartsWith("task.md:12: cannot read the layout of the input: the count N"));
  EXPECT_THAT(refusal_of(published("This is an interactive problem.", kListBounds, kList)),
              HasSubstr("is interactive"));
}

TEST(Statement, RefusesTooManyConstraints) {
  std::string constraints;
  for (int i = 0; i < 40; ++i) constraints += "- " + std::string(1000, 'x') + "\n";
  EXPECT_THAT(refusal_of(published("Add.", constraints, kList)), HasSubstr("bytes of constraints"));
}

TEST(Statement, ReadsOrRefusesMutatedText) {
  const Words seeds{
      published("You are given a tree. Edge $i$ joins $a_i$ and $b_i$.", kEdgeBounds, kEdges),
      published("- `1 x`: push.", "- $1 \\le x, Q \\le 9$\n- There is at least one query of type $1$.",
                kQueries),
      published("Add.", std::string(kListBounds) + "\n- $A_1 < \\dots < A_N$\n- $\\sum_{i=1}^N A_i \\ne 3$",
                kList)};
  const Words pieces{"$", "_", "{", "}", "(", ")", ",", "|", "\\dots",
                     "<", "=", "N", "1", "-", "^", "`", "\n"};
  std::mt19937 random(1);
  int read_count = 0;
  for (int round = 0; round < 300; ++round) {
    std::string text = seeds[random() % seeds.size()];
    for (int edit = 0; edit < 2; ++edit) {
      const std::size_t at = random() % text.size();
      const std::size_t length = random() % 3;
      text.replace(at, length, pieces[random() % pieces.size()]);
    }
    read_count += refusal_of(text).empty() ? 1 : 0;  // anything but a UsageError fails the test
  }
  EXPECT_GT(read_count, 30);
}

}  // namespace
}  // namespace stress::statement
