#include "sandbox.hpp"

namespace stress::test {
namespace {

using LargeCase = Sandbox;

// Runs a command, and writes the peak resident size of it or of any descendant, in bytes, to peak.txt.
constexpr const char* kMeter = R"(
import pathlib, resource, subprocess, sys
status = subprocess.call(sys.argv[1:])
pathlib.Path("peak.txt").write_text(str(1024 * resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss))
sys.exit(status)
)";

TEST_F(LargeCase, ShrinksWithinEightTimesItsSize) {
  constexpr int kNumbers = 3'000'000;
  std::string input = std::to_string(kNumbers) + "\n";
  for (int i = 0; i < kNumbers; ++i) input += "100000000\n";
  write("big.in", input);
  write("meter.py", kMeter);
  program("sol.c", summing("if (n >= 3) abort();"));
  program("validator.c", R"(#include <stdio.h>
int main(void) {
  int n, x, found = 0;
  if (scanf("%d", &n) != 1) return 1;
  while (scanf("%d", &x) == 1) ++found;
  return found != n;
})");
  const Reply reply =
      launch({"/usr/bin/env", "python3", "meter.py", binary(), "shrink", "--input", "big.in", "--validator",
              "validator.c", "--time-limit", "60s", "--shrink-budget", "300s", "--json"})
          .wait();
  ASSERT_EQ(reply.status, 1) << reply;
  EXPECT_EQ(read(reply.at("/failure/input")), "3\n0\n0\n0\n");
  EXPECT_LE(std::stoull(read("peak.txt")), 8 * input.size());
}

TEST_F(LargeCase, ShrinksByAStatementThoughNoTapeHoldsIt) {
  constexpr int kNumbers = 2'200'000;
  std::string input = std::to_string(kNumbers) + "\n";
  for (int i = 0; i < kNumbers; ++i) input += "1 ";
  write("big.in", input + "\n");
  program("sol.c", summing("if (n >= 3) abort();"));
  const Reply reply =
      stress({"shrink", "--input", "big.in", "--input-format", "n; a[n]; 1 <= n <= 3e6; 0 <= a <= 9",
              "--time-limit", "60s", "--shrink-budget", "300s", "--json"});
  ASSERT_EQ(reply.status, 1) << reply;
  EXPECT_EQ(read(reply.at("/failure/input")), "3\n0 0 0\n");
}

}  // namespace
}  // namespace stress::test
