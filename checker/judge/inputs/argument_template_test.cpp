#include "judge/inputs/argument_template.hpp"

#include <gtest/gtest.h>

#include "util/error.hpp"

namespace stress {
namespace {

Words lowest(const Words& pattern) {
  return fill_arguments(pattern, 7, [](std::uint64_t, std::uint32_t) { return std::uint64_t{0}; });
}

Words highest(const Words& pattern) {
  return fill_arguments(pattern, 7, [](std::uint64_t max, std::uint32_t) { return max; });
}

TEST(ArgumentTemplate, TheSeedGoesLastUnlessPlaced) {
  EXPECT_EQ(lowest({}), (Words{"7"}));
  EXPECT_EQ(lowest({"-n", "5"}), (Words{"-n", "5", "7"}));
  EXPECT_EQ(lowest({"--seed={seed}", "{seed}{seed}", "5"}), (Words{"--seed=7", "77", "5"}));
}

TEST(ArgumentTemplate, RangesIncludeBothEnds) {
  const Words pattern{"-n=[1..10]", "[-5..-2]x[3..3]", "[-9223372036854775808..9223372036854775807]"};
  EXPECT_EQ(lowest(pattern), (Words{"-n=1", "-5x3", "-9223372036854775808", "7"}));
  EXPECT_EQ(highest(pattern), (Words{"-n=10", "-2x3", "9223372036854775807", "7"}));
}

TEST(ArgumentTemplate, RangesAreNumberedFromTheLeft) {
  const auto number = [](std::uint64_t, std::uint32_t range) { return std::uint64_t{range}; };
  EXPECT_EQ(fill_arguments({"[0..9],[0..9]", "[0..9]"}, 7, number), (Words{"0,1", "2", "7"}));
}

TEST(ArgumentTemplate, OtherBracketsStay) {
  for (const std::string word : {"[a-z]{1,5}", "[a..z]", "[1..", "[1..]", "[5]", "[]", "]["})
    EXPECT_EQ(lowest({word}), (Words{word, "7"}));
  EXPECT_EQ(lowest({"[[1..2]]"}), (Words{"[1]", "7"}));
}

TEST(ArgumentTemplate, AnEmptyRangeIsRefused) { EXPECT_THROW(lowest({"[2..1]"}), UsageError); }

}  // namespace
}  // namespace stress
