#include "problem/layer.hpp"

#include <gtest/gtest.h>

namespace stress {
namespace {

TEST(Layer, TheNarrowestGroupDecidesUntilALaterLayerSetsAllCases) {
  Settings settings;
  Layer{.entries = {{"checker-args", {"usual"}},
                    {"checker-args", {"wide"}, "", "group", "big"},
                    {"checker-args", {""}, "", "group", "big-2"},
                    {"compare", {"lines"}, "", "group", "big"}}}
      .apply_to(settings);
  EXPECT_EQ(settings.checker_arguments_for({}), Words{"usual"});
  EXPECT_EQ(settings.checker_arguments_for("cases/bigger.in"), Words{"usual"});
  EXPECT_EQ(settings.checker_arguments_for("cases/big-21.in"), Words{"wide"});
  EXPECT_EQ(settings.checker_arguments_for("cases/big-2.in"), Words{});
  Layer{.entries = {{"checker-args", {"mine"}}, {"tolerance", {"0.5"}}}}.apply_to(settings);
  EXPECT_EQ(settings.checker_arguments_for("cases/big-2.in"), Words{"mine"});
  EXPECT_EQ(settings.comparison_for("cases/big-2.in").mode, CompareMode::lines);
  EXPECT_EQ(settings.comparison_for("cases/big-2.in").tolerance, 0.5);
}

}  // namespace
}  // namespace stress
