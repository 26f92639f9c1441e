#include <gtest/gtest.h>

#include "statement/judging_line.hpp"

namespace stress::statement {
namespace {

Facts facts_of_output(const std::string& section) {
  return read_facts("Input\nThe only line contains an integer $n$ ($1 \\le n \\le 9$).\nOutput\n" + section);
}

std::string fixed_in(const std::string& section) {
  const std::string line =
      judging_line(facts_of_output(section + " If there are several answers, print any."));
  return std::string(trim(line.substr(std::string_view("judged with: several answers").size())));
}

TEST(OutputSection, OffersTheWordsForWhetherAnAnswerExists) {
  EXPECT_EQ(fixed_in("Print NO if there is no route. Otherwise print YES and the route."),
            ", if any YES, if none NO");
  EXPECT_EQ(fixed_in("Print the route, or $-1$ if no route exists."), ", if none -1");
  EXPECT_EQ(fixed_in("Print the route. If it is impossible, print \"Stay home\"."), ", if none Stay home");
  EXPECT_EQ(fixed_in("For each test case print \"-1 -1\" or two cities."), ", if none -1 -1, one for each");
  EXPECT_EQ(fixed_in("Print the moves, with no spaces. If no move is needed, print 0."), "");
}

TEST(OutputSection, LeadsWithAnOptimumOnlyIfThatComesFirst) {
  for (const char* section :
       {"In the first line print the minimum number $k$ of boxes. Then print them.",
        "Print one integer $c$ — the largest charm. In the next line print the order.",
        "The first line should contain the length of the longest chain. Then print it."})
    EXPECT_EQ(fixed_in(section), ", optimum first") << section;
  EXPECT_EQ(fixed_in("If it cannot be done, print -1. Otherwise print the minimum cost, and then the roads."),
            ", if none -1, optimum first");
  for (const char* section :
       {"Print the number $k$ of moves. Then print the minimum cost.",
        "Print the shortest word. Then print it.",
        "Print the number of the largest town. Then print its roads.",
        "Print one integer, the smallest town.",
        "Print a minimum-length row of digits. Then print its pieces.",
        "Print the minimum size square of digits. You can print any valid one.",
        "Print two integers, the minimum and the maximum of your set. Then print the set.",
        "Print the minimum number of moves, then the moves. You do not have to minimize it."})
    EXPECT_EQ(fixed_in(section), "") << section;
}

TEST(OutputSection, TheOrderMayBeTheOneFreedom) {
  EXPECT_TRUE(facts_of_output("Print all divisors in any order.").fixed.is_all_but_order);
  for (const char* section : {"Print the towns in any order. If there are several answers, print any.",
                              "Print the minimum set of towns in any order."})
    EXPECT_FALSE(facts_of_output(section).fixed.is_all_but_order) << section;
}

TEST(OutputSection, AWitnessIsFreeThoughNothingSaysSo) {
  for (const char* section : {"Print the least number of cuts. Each of the next lines should contain a cut.",
                              "Print YES, and on the second line the colours of the lamps; or print NO."})
    EXPECT_TRUE(facts_of_output(section).several_answers) << section;
  for (const char* section :
       {"Print the least number of cuts. On the next line print them in increasing order.",
        "Print the minimum cost. On the second line print the maximum cost.",
        "Print the minimum cost. If there is no route, then print -1."}) {
    const Facts facts = facts_of_output(section);
    EXPECT_FALSE(facts.several_answers || facts.asks_for_construction) << section;
  }
  EXPECT_TRUE(
      facts_of_output("Print the number of moves. In the next lines print them.").asks_for_construction);
}

TEST(OutputSection, AConstructionIsBuiltAndNotCounted) {
  EXPECT_TRUE(facts_of_output("Print a row that satisfies the conditions.").asks_for_construction);
  EXPECT_TRUE(facts_of_output("If some row satisfies the conditions, print it.").asks_for_construction);
  for (const char* section : {"Print the number of rows that satisfy the conditions.",
                              "Print Yes if a row satisfies the conditions.", "Print the sum."})
    EXPECT_FALSE(facts_of_output(section).asks_for_construction) << section;
}

}  // namespace
}  // namespace stress::statement
