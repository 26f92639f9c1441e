#include <gtest/gtest.h>

#include "format/style/styled.hpp"
#include "format/testing.hpp"

namespace stress::format::testing {
namespace {

const std::string kMaze =
    "h w; h lines: s; 2 <= h, w <= 200; |s| = w; s is a string of .#SG; sum count(s, \"S\") = 1;"
    "sum count(s, \"G\") <= 3; s[1][1] = \".\"; s[h][w] != \"#\"";

TEST(CharacterSearch, JudgesCountsAndCellsOnceForARun) {
  const Format format = read_notation(kMaze).format;
  Recorder recorder;
  const Drawing drawing = draw_styled(format.tree(), {.seed = 1, .extreme = 0}, recorder);
  ASSERT_TRUE(drawing.text);
  EXPECT_EQ(std::ranges::count(*drawing.text, 'S'), 1);
  EXPECT_LT(drawing.work, 2 * std::ssize(*drawing.text));
}

TEST(CharacterSearch, ChangesOnlyTheCharactersThatBreakARule) {
  const Format format = read_notation(kMaze).format;
  const std::string valid = "2 9\n.##G..#.#\n#G.S#G##.\n";
  Tape tape = format.parse(valid).value();
  EXPECT_EQ(replayed(format, tape), valid);
  tape.end()[-3] = tape.end()[-6];  // a second S, after which come G and then the dot
  EXPECT_EQ(replayed(format, tape), "2 9\n.##G..#.#\n#G.S#G.#.\n");
}

}  // namespace
}  // namespace stress::format::testing
