#include "report/tree_drawing.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

TEST(TreeDrawing, HangsFromTheLowestVertex) {
  EXPECT_EQ(draw_tree("5\n5 1\n1 4\n4 2\n3 4\n"),
            "  1\n"
            "  ├── 4\n"
            "  │   ├── 2\n"
            "  │   └── 3\n"
            "  └── 5\n");
}

TEST(TreeDrawing, TakesATestCountWeightsAndVertexZero) {
  EXPECT_EQ(draw_tree("1\r\n3\r\n0 1 -7 \r\n2 1 9"),
            "  0\n"
            "  └── 1 (weight -7)\n"
            "      └── 2 (weight 9)\n");
}

TEST(TreeDrawing, LeavesAnythingElseAlone) {
  for (const char* input :
       {"", "1\n", "2\n1 2\n", "3\n1 2\n", "3\n1 2\n2 1\n", "3\n1 2\n2 4\n", "3\n1 2\n2 3 x\n",
        "3\n1 2\n2 3 5\n", "3\n1 1\n2 3\n", "5\n1 2\n2 3\n3 1\n4 5\n", "3\n1 2\n2 3\n9\n"}) {
    EXPECT_EQ(draw_tree(input), "") << input;
  }
}

}  // namespace
}  // namespace stress
