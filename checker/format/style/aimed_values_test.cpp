#include <gmock/gmock.h>

#include <set>

#include "format/style/pictures.hpp"
#include "format/testing.hpp"

namespace stress::format::testing {
namespace {

using ::testing::IsSupersetOf;

std::set<std::string> corners_of(const char* notation, const Aim& aim = {}) {
  const Format format = read_notation(notation).format;
  std::set<std::string> inputs;
  for (unsigned shape = 0; shape < kExtremeShapes; ++shape)
    inputs.insert(drawn(format, {.extreme = shape, .aim = aim}).value());
  return inputs;
}

// It fills every list with its ordinal.
Aim aim_of_ordinals(std::size_t length) {
  const auto fill = [](const Blank& blank) { return Integers(blank.count, blank.low + blank.ordinal); };
  return {.attack = std::make_shared<const Attack>(Attack{.fill = fill, .length = length})};
}

TEST(Corners, ComeTogether) {
  EXPECT_THAT(corners_of("n x; a[n]; 1 <= n <= 3; |x| <= 9; |a| <= 9"),
              IsSupersetOf({"3 0\n0 0 0\n", "3 9\n9 9 9\n", "3 -9\n-9 -9 -9\n", "3 9\n-9 -9 -9\n",
                            "3 -9\n9 9 9\n", "3 3\n3 3 3\n", "3 9\n-9 9 -9\n"}));
  EXPECT_THAT(corners_of("n m; m lines: u v; 1 <= n <= 4; 1 <= m <= 3; 1 <= u, v <= n"),
              IsSupersetOf({"4 3\n1 2\n2 3\n3 4\n", "4 3\n2 1\n3 2\n4 3\n"}));
  EXPECT_THAT(corners_of("h w; h lines: s; 1 <= h, w <= 3; s is a string of #.; |s| = w"),
              IsSupersetOf({"3 3\n.#.\n#.#\n.#.\n", "3 3\n...\n##.\n...\n"}));
  EXPECT_THAT(corners_of("h w; h lines: a[w]; 1 <= h, w <= 2; 0 <= a <= 1"),
              IsSupersetOf({"2 2\n0 1\n1 0\n"}));
}

TEST(Corners, HaveASpiral) {
  std::string grid;
  for (std::size_t row = 0; row < 7; ++row) grid += row_of(Picture::spiral, "#.", row, 7, 7, 0) + " ";
  EXPECT_EQ(grid, "....... ######. .....#. .###.#. .#...#. .#####. ....... ");
}

TEST(Aim, CutsTheLengthsOrElseTheValues) {
  EXPECT_THAT(corners_of("n; a[n]; 1 <= n <= 1000; 0 <= a <= 99", {.longest = 2}),
              IsSupersetOf({"2\n99 99\n"}));
  EXPECT_THAT(corners_of("n; 0 <= n <= 1000", {.longest = 40}), IsSupersetOf({"40\n"}));
}

TEST(Aim, FitsAnAttackIntoStringsOrLists) {
  const auto input = [](const char* notation, std::size_t length) {
    return drawn(read_notation(notation).format, {.extreme = 0, .aim = aim_of_ordinals(length)});
  };
  EXPECT_EQ(input("k n; k lines: s; 1 <= k, n <= 99; s is a string of a-z; |s| = n", 3), "2 3\naaa\nbbb\n");
  EXPECT_EQ(input("n; a[n]; b[n]; 1 <= n <= 99; 5 <= a, b <= 99", 3), "3\n5 5 5\n6 6 6\n");
  EXPECT_EQ(input("n; a[n]; 1 <= n <= 4; 5 <= a <= 99", 0), "4\n5 5 5 5\n");
}

TEST(Aim, LeavesEveryInputValid) {
  const Aim numbers{.constants = std::make_shared<const Integers>(Integers{7, 1000})};
  for (const char* notation :
       {"t; t cases: n k; a[n]; 1 <= t <= 5; 1 <= k <= n <= 120; sum n <= 200; |a| <= 1e18; a is distinct",
        "n q; s; q lines: l r; 1 <= n, q <= 30; s is a string of a-c; |s| = n; 1 <= l <= r <= n",
        "n; a[n]; 1 <= n <= 150; 1 <= a <= 1e30; a is increasing"}) {
    const Format format = read_notation(notation).format;
    for (const Aim& aim : {numbers, aim_of_ordinals(0), aim_of_ordinals(8), Aim{.longest = 5}}) {
      for (const std::string& input : corners_of(notation, aim))
        EXPECT_FALSE(format.check(input).violation) << input;
    }
  }
}

TEST(NumbersThatMatter, ComeOfConstantsAndPrimes) {
  std::set<std::int64_t> seen;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    for (const std::int64_t number : numbers_that_matter(1, 1000, Integers{300, INT64_MAX}, seed))
      seen.insert(number);
  }
  EXPECT_THAT(seen, IsSupersetOf({299, 300, 301, 600, 900, 150, 997, 31 * 31, 29 * 31, 7 * 7 * 7}));
  EXPECT_GE(*seen.begin(), 1);
  EXPECT_LE(*seen.rbegin(), 1000);
}

}  // namespace
}  // namespace stress::format::testing
