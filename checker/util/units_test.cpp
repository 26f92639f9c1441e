#include "util/units.hpp"

#include <gtest/gtest.h>

#include "util/error.hpp"
#include "util/text.hpp"

namespace stress {
namespace {

using namespace std::chrono_literals;

TEST(Units, ADurationIsSecondsUnlessItSaysOtherwise) {
  EXPECT_EQ(parse_duration("2"), 2s);
  EXPECT_EQ(parse_duration("1.2s"), 1200ms);
  EXPECT_EQ(parse_duration("500 MS"), 500ms);
  EXPECT_EQ(parse_duration("1.5m"), 90s);
  for (const char* bad : {"", "s", "0", "-1s", "2x", "inf", "nan", "1e30h"}) {
    EXPECT_THROW(parse_duration(bad), UsageError) << bad;
  }
}

TEST(Units, ASizeIsMegabytesUnlessItSaysOtherwise) {
  EXPECT_EQ(parse_size("256"), 256 * kMegabyte);
  EXPECT_EQ(parse_size("64KB"), 64 * kKilobyte);
  EXPECT_EQ(parse_size("0.5GiB"), 512 * kMegabyte);
  for (const char* bad : {"", "M", "0", "-1", "1T", "1e30"}) EXPECT_THROW(parse_size(bad), UsageError) << bad;
}

TEST(Units, ACountIsWholeAndInRange) {
  EXPECT_EQ(parse_count("1e2", 100), 100U);
  for (const char* bad : {"0", "101", "1.5", "-1", "7x"})
    EXPECT_THROW(parse_count(bad, 100), UsageError) << bad;
}

std::string advice_on_tolerance(std::string_view text) {
  try {
    parse_tolerance(text);
    return "accepted";
  } catch (const UsageError& error) {
    return std::string(trim(split(error.what(), ';').back()));
  }
}

TEST(Units, AToleranceIsBelowOneAndASlipIsCorrected) {
  for (const char* good : {"0", "1e-6", "10e-6", "1E-9", "0.5", "0.999"})
    EXPECT_EQ(advice_on_tolerance(good), "accepted") << good;
  for (const char* slip : {"1e6", "1e+06", "6", "-6", "10e6", "10^-6", "10^{-6}", "10**-6", "e-6", "1-e6",
                           "-1e-6", "1e\u22126", "1000000"})
    EXPECT_EQ(advice_on_tolerance(slip), "did you mean 1e-6?") << slip;
  EXPECT_EQ(advice_on_tolerance("1E9"), "did you mean 1e-9?");
  EXPECT_EQ(advice_on_tolerance("50000"), "did you mean 5e-4?");
  for (const char* bad : {"", "1", "1.5", "nan", "inf", "true", "1e999", "-0.1"})
    EXPECT_EQ(advice_on_tolerance(bad), "write it like 1e-6") << bad;
}

TEST(Units, AreFormattedForPeople) {
  EXPECT_EQ(format_duration(250ms), "250 ms");
  EXPECT_EQ(format_duration(999'700us), "1 s");
  EXPECT_EQ(format_size(256 * kMegabyte), "256 MB");
  EXPECT_EQ(format_count(1, "case"), "1 case");
  EXPECT_EQ(format_count(1'234'567, "case"), "1,234,567 cases");
}

}  // namespace
}  // namespace stress
