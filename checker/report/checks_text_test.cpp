#include "report/checks_text.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "problem/expected_verdicts.hpp"
#include "report/visible.hpp"

namespace stress::text {
namespace {

using testing::HasSubstr;

std::size_t widest_line(const std::string& text) {
  std::size_t widest = 0;
  for (const std::string_view line : lines_of(text)) widest = std::max(widest, display_width(line));
  return widest;
}

TEST(ChecksText, AbbreviatesAndThenFoldsToFit) {
  const std::vector<Check> rows{
      {"sum", "sum", "", {Verdict::pass}},
      {"sum", "any", "", kAnyFailure, Verdict::wrong_answer},
      {"sum", "a_rather_long_name", "", {Verdict::time_limit, Verdict::wrong_answer}, Verdict::time_limit}};
  EXPECT_THAT(checks(rows, {}), HasSubstr("time limit or wrong answer  time limit"));
  EXPECT_THAT(checks(rows, {}), HasSubstr(" rejected "));
  EXPECT_THAT(checks(rows, {.width = 70}), HasSubstr("a_rather_long_name  default  TLE/WA    TLE      ok\n"));
  for (std::size_t width = 40; width <= 100; ++width)
    EXPECT_LE(widest_line(checks(rows, {.width = width})), width);
}

TEST(ChecksText, AMatrixNamesItsColumnsWhereTheyFit) {
  const Matrix small{"sum",
                     {"sum", "hasty"},
                     {{"sample 1", {Verdict::pass, Verdict::pass}},
                      {"cases/big.in", {Verdict::pass, Verdict::wrong_answer}}}};
  EXPECT_EQ(matrix(small, {}),
            "stored cases of sum\n\n"
            "case       sum  hasty\n"
            "sample 1   .    .\n"
            "big.in     .    WA\n"
            "killed by  0    1\n\n");
}

TEST(ChecksText, AWideMatrixKeepsEveryCellWithinTheWidth) {
  constexpr std::size_t kSolutions = 30;
  Matrix wide{.rows = {{std::string(70, 'x'), std::vector(kSolutions, Verdict::time_limit)}}};
  for (std::size_t i = 0; i < kSolutions; ++i) wide.solutions.push_back(std::string(2 * i + 1, 's'));
  for (const std::size_t width : {40, 80, 200}) {
    const std::string text = matrix(wide, {.width = width});
    EXPECT_LE(widest_line(text), width);
    EXPECT_EQ(std::ranges::count(text, 'T'), kSolutions) << text;
  }
}

}  // namespace
}  // namespace stress::text
