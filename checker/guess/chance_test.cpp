#include "guess/chance.hpp"

#include <gtest/gtest.h>

#include "statement/layout/search.hpp"
#include "statement/samples/domains.hpp"

namespace stress::guess {
namespace {

bool is_chance(const std::string& property, const std::string& sample) {
  using namespace statement::layout;
  const std::vector<SampleLines> samples{without_blank_lines(sample)};
  const Layout layout = search_layouts(samples, {}).at(0);
  const Columns columns = *columns_of(layout, samples);
  return chance_explains(property, draft_of(layout, columns), columns, samples);
}

TEST(ChanceExplains, UnequalValuesOfAWideRange) {
  EXPECT_TRUE(is_chance("a != b", "3\n1 9\n7 2\n4 6\n"));
  EXPECT_TRUE(is_chance("a is distinct", "5\n31 4 15 92 65\n"));
  EXPECT_FALSE(is_chance("a is distinct", "6\n3 1 4 6 5 2\n"));
}

TEST(ChanceExplains, TheOrderOfAFewValues) {
  EXPECT_TRUE(is_chance("a is sorted", "2\n3 8\n"));
  EXPECT_FALSE(is_chance("a is sorted", "5\n2 3 7 8 30\n"));
  EXPECT_FALSE(is_chance("a <= b", "7\n1 2\n8 9\n3 7\n2 4\n5 9\n1 8\n6 6\n"));
}

TEST(ChanceExplains, NoSingleStartInALargeGrid) {
  EXPECT_FALSE(is_chance("sum count(s, \"S\") = 1", "3 4\nS..#\n.#..\n..#.\n"));
}

}  // namespace
}  // namespace stress::guess
