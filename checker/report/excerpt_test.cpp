#include "report/excerpt.hpp"

#include <gtest/gtest.h>

#include <random>

#include "report/visible.hpp"

namespace stress {
namespace {

std::string columns(std::string_view expected, std::string_view actual, const Comparison& rules = {}) {
  return side_by_side(expected, actual, compare(expected, actual, rules).value(), {.width = 80});
}

TEST(Excerpt, KeepsTheFirstAndLastLines) {
  EXPECT_EQ(excerpt("1\n2\n3\n4\n5\n6\n", {}, 3), "  1\n  2\n  … 3 lines more\n  6\n");
  EXPECT_EQ(excerpt("", {}), "  (empty)\n");
}

TEST(Excerpt, MarksTheDifference) {
  EXPECT_EQ(columns("1\n2 30\n", "1\n2 4\n"),
            "expected      actual\n"
            "   1  1          1  1\n"
            "   2  2 30       2  2 4\n"
            "        ^^            ^\n");
}

TEST(Excerpt, CutsALongLineAroundTheDifference) {
  const std::string filler = replace_all(std::string(5000, '.'), ".", " 7 ");
  const std::string shown = columns(filler + "right" + filler, filler + "wrong" + filler);
  EXPECT_TRUE(contains(shown, "right") && contains(shown, "wrong")) << shown;
  EXPECT_LT(shown.size(), 400U);
}

TEST(Excerpt, ShowsAnyBytesSafelyWithinTheWidth) {
  const Words pieces{"1", " ", "\n", "\r", "\x1b", "\xff", "합", std::string(50, 'x')};
  std::mt19937 random(1);
  const auto text = [&] {
    std::string made;
    for (auto length = random() % 8; length > 0; --length) made += pieces[random() % pieces.size()];
    return made;
  };
  for (int round = 0; round < 1000; ++round) {
    const std::string start = text();
    const std::string expected = start + text();
    const std::string actual = start + text();
    if (expected == actual) continue;
    const std::string shown = columns(expected, actual, {.mode = CompareMode::exact});
    ASSERT_EQ(visible(shown, true), shown);
    for (const std::string_view line : lines_of(shown)) ASSERT_LE(display_width(line), 80U) << shown;
  }
}

}  // namespace
}  // namespace stress
