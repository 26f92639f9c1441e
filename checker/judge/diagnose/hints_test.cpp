#include "judge/diagnose/hints.hpp"

#include <gmock/gmock.h>

namespace stress {
namespace {

using testing::HasSubstr;

TEST(Hints, NameWhatWouldAcceptAnOutput) {
  EXPECT_THAT(suggest_comparison("YES", "yes", {}), HasSubstr("--ignore-case"));
  EXPECT_THAT(suggest_comparison("1.333333333", "1.3333333333333", {}), HasSubstr("--tolerance 1e-9"));
  EXPECT_THAT(suggest_comparison("6.000000000000", "6.000000", {}), HasSubstr("--tolerance 1e-6"));
  EXPECT_THAT(suggest_comparison("1 2\n3", "3 2\n1", {}), HasSubstr("--checker"));
  EXPECT_THAT(suggest_comparison("1 2\n3", "3 2\n1", {}), HasSubstr("--compare unordered-tokens"));
  EXPECT_THAT(suggest_comparison("1 2\n3", "3\n1 2", {}), HasSubstr("--compare unordered-lines"));
  EXPECT_THAT(suggest_comparison("1 2", "1\n2", {CompareMode::lines}), HasSubstr("--compare tokens"));
}

TEST(Hints, AreSilentAboutARealDifference) {
  for (const char* actual : {"1 2 2", "1 1 2.5", "1 2"})
    EXPECT_EQ(suggest_comparison("1 1 2", actual, {}), "");
}

}  // namespace
}  // namespace stress
