#include <gmock/gmock.h>

#include <map>
#include <set>

#include "format/testing.hpp"

namespace stress::format::testing {
namespace {

constexpr std::uint64_t kStyledSeeds = 200;

std::vector<Extent> extents_of(const Format& format, const Style& style) {
  return format.check(drawn(format, style).value()).extents;
}

// The greatest value of each dimension.
std::vector<long double> extreme_of(std::string_view notation, unsigned shape) {
  const Format format = read_notation(notation).format;
  std::vector<long double> greatest;
  for (const Extent& extent : extents_of(format, {.extreme = shape})) greatest.push_back(extent.greatest);
  return greatest;
}

TEST(Style, KeepsWithinItsReach) {
  const Format format = read_notation("k n; a[n]; 1 <= k <= n <= 1e5; |a| <= 1e9").format;
  std::uint64_t long_ones = 0;
  for (std::uint64_t seed = 0; seed < kStyledSeeds; ++seed) {
    const std::vector<Extent> extents = extents_of(format, {seed, {UINT64_MAX, 10, 5}});
    EXPECT_LE(extents[1].distance, 20);  // k forces up to ten
    EXPECT_LE(extents[2].distance, 5);
    long_ones += extents[1].distance >= 5 ? 1 : 0;
  }
  EXPECT_GE(long_ones, kStyledSeeds * 3 / 4);
}

TEST(Style, GrantsWhatLengthsSet) {
  const Format format =
      read_notation("n; a[n]; x; 20 <= n <= 99; 1 <= a <= 1e9; a is distinct; 1 <= x <= n").format;
  std::set<long double> positions;
  for (std::uint64_t seed = 0; seed < kStyledSeeds; ++seed)
    positions.insert(extents_of(format, {seed, {0, 0, 0}})[2].greatest);
  EXPECT_EQ(positions.size(), 20);
}

TEST(Style, VisitsBoundsTiesAndEveryMagnitude) {
  const Format format = read_notation("a[4]; 1 <= a <= 1e9").format;
  std::set<std::size_t> digits;
  std::map<std::string, int> inputs;
  for (std::uint64_t seed = 0; seed < kStyledSeeds; ++seed) {
    const std::string input = drawn(format, {seed, {UINT64_MAX}}).value();
    ++inputs[input];
    for (const std::string_view value : split(trim(input), ' ')) digits.insert(value.size());
  }
  EXPECT_EQ(digits.size(), 10);
  EXPECT_GT(inputs["1 1 1 1\n"], 0);
  EXPECT_GT(inputs["1000000000 1000000000 1000000000 1000000000\n"], 0);
  EXPECT_GT(inputs.size(), kStyledSeeds * 3 / 4);
}

TEST(Style, SpreadsASortedListAndWhatIsCounted) {
  const Format sorted =
      read_notation("a[199]; m; 1 <= a <= 1e6; a is increasing; 1 <= m <= 1e6; m = a[100]").format;
  EXPECT_NEAR(extents_of(sorted, {.extreme = 0})[1].greatest, 5e5, 1e5);
  const Format grid = read_notation("s; s is a string of .#S; |s| = 10; count(s, \"S\") = 1").format;
  std::set<std::size_t> places;
  for (std::uint64_t seed = 0; seed < kStyledSeeds; ++seed)
    places.insert(drawn(grid, {seed}).value().find('S'));
  EXPECT_EQ(places.size(), 10);
}

TEST(Style, ReachesFullSizeInSeveralWays) {
  using ::testing::ElementsAre;
  constexpr std::string_view kTests =
      "t; t cases:; n; a[n]; 1 <= t <= 100; 1 <= n; sum n <= 2000; 1 <= a <= 9";
  EXPECT_THAT(extreme_of(kTests, 1), ElementsAre(1, 2000, 9));
  EXPECT_THAT(extreme_of(kTests, 6), ElementsAre(100, 20, 9));
  constexpr std::string_view kGrid = "h w; h lines: a[w]; 1 <= h, w; h*w <= 900; 1 <= a <= 9";
  EXPECT_THAT(extreme_of(kGrid, 2), ElementsAre(30, 30, 1));
  EXPECT_THAT(extreme_of(kGrid, 9), ElementsAre(900, 1, ::testing::_));
  EXPECT_THAT(extreme_of(kGrid, 10), ElementsAre(1, 900, ::testing::_));
  EXPECT_THAT(extreme_of("n q; q lines: x; 1 <= x <= n <= 50; 1 <= q <= 9", 2), ElementsAre(50, 9, 1));
  EXPECT_THAT(extreme_of("h w; h lines: a[w]; 1 <= h, w <= 9; 0 <= a; sum a <= 5", 2), ElementsAre(9, 9, 0));
  const Format tree = read_notation("n; n-1 lines: u v; 2 <= n <= 4; 1 <= u, v <= n; u v is a tree").format;
  EXPECT_EQ(drawn(tree, {.extreme = 1}), "4\n1 2\n2 3\n3 4\n");
  EXPECT_EQ(drawn(tree, {.extreme = 2}), "4\n1 2\n1 3\n1 4\n");
}

TEST(Style, DrawsLongListsThatParseBack) {
  const Format format = read_notation(
                            "n; p[n]; n-1 lines: u v w; 1 <= n <= 150; p is a permutation; 1 <= u, v <= n; u "
                            "v is a tree; |w| <= 1e18")
                            .format;
  for (unsigned shape = 0; shape < kExtremeShapes; ++shape) {
    const std::string input = drawn(format, {.extreme = shape}).value();
    EXPECT_EQ(replayed(format, format.parse(input).value()), input);
  }
}

TEST(Style, CutsLengthsToFitTheLargestInput) {
  const Format format = read_notation("h w; h lines: a[w]; 1 <= h, w <= 1e9; 0 <= a <= 1e18").format;
  Recorder recorder({UINT64_MAX, UINT64_MAX}, 0);
  EXPECT_THROW(static_cast<void>(format.draw({}, recorder)), Recorder::Overrun);
  EXPECT_LE((recorder.draws[0].value + 1) * (recorder.draws[1].value + 1) * 20, 64 << 20);
}

}  // namespace
}  // namespace stress::format::testing
