#include "format/figure.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "format/notation.hpp"

namespace stress::format {
namespace {

// Each as "test: vertices | edges" or "test: rows".
Words figures_told(const std::string& notation, std::string_view input) {
  Words told;
  for (const Figure& figure : figures_in(read_notation(notation).format, input)) {
    std::string text = fmt::format("{}:", figure.test);
    for (const std::int64_t vertex : figure.vertices) text += fmt::format(" {}", vertex);
    for (const auto& [from, to, label] : figure.edges)
      text += fmt::format(" | {}{}{}{}", from, figure.is_directed ? ">" : "-", to,
                          label.empty() ? "" : " " + label);
    for (const Words& row : figure.rows) text += " " + join(row, ",");
    told.push_back(text);
  }
  return told;
}

TEST(Figures, AreTheTreesOfEachTestWithTheirWeights) {
  const std::string notation =
      "t\nt cases:\n  n\n  n - 1 lines: x y w\n1 <= t <= 9\n2 <= n <= 9\n1 <= x, y <= n\n1 <= w <= 9\nx y is "
      "a tree";
  EXPECT_EQ(figures_told(notation, "2\n2\n1 2 7\n3\n3 1 4\n2 1 5\n"),
            (Words{"1: 1 2 | 1-2 7", "2: 1 2 3 | 3-1 4 | 2-1 5"}));
  EXPECT_EQ(figures_told(notation, "1\n2\n1 1 7\n"), Words());
}

TEST(Figures, HaveLoneVerticesAndDirections) {
  const std::string bounds = "\n2 <= n <= 9\n1 <= m <= 9\n";
  EXPECT_EQ(figures_told("n m\nm lines: a b" + bounds + "1 <= a, b <= n\nb a is acyclic", "3 1\n1 2\n"),
            Words{"0: 1 2 3 | 2>1"});
  EXPECT_EQ(figures_told("n m\nm lines: u v" + bounds + "1 <= u, v <= n", "3 1\n2 2\n"), Words{"0: 2 | 2-2"});
  EXPECT_EQ(figures_told("n m\nm lines: l r" + bounds + "1 <= l <= r <= n", "3 1\n1 2\n"), Words());
}

TEST(Figures, AreGridsOfCharactersOrNumbersButNoRaggedLines) {
  const std::string bounds = "\n1 <= n, m <= 9\n";
  const std::string strings = "n m\nn lines: s" + bounds + "s is a string of .#\n1 <= |s| <= m";
  EXPECT_EQ(figures_told(strings, "2 2\n.#\n##\n"), Words{"0: .,# #,#"});
  EXPECT_EQ(figures_told(strings, "2 2\n.\n##\n"), Words());
  EXPECT_EQ(figures_told("n m\nn lines: a[m]" + bounds + "0 <= a <= 99", "2 3\n1 2 3\n40 5 6\n"),
            Words{"0: 1,2,3 40,5,6"});
}

}  // namespace
}  // namespace stress::format
