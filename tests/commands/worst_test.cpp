#include "sandbox.hpp"

namespace stress::test {
namespace {

// Chance all but never gives eight numbers at their upper bound.
constexpr const char* kCostliest = "8\n99 99 99 99 99 99 99 99\n";

// Its cost grows with the sum, and `at_the_top` runs on the costliest input alone.
std::string costly(const std::string& at_the_top = "") {
  return summing("for (volatile int i = 0; i < sum; i++) {}\nif (sum == 8 * 99) {" + at_the_top + "}");
}

class Worst : public Sandbox {
 protected:
  Reply worst(Words flags = {}) {
    flags.insert(flags.begin(), {"worst", "--json", "--seed=1", "--iters=30"});
    return stress(flags);
  }
};

TEST_F(Worst, FindsTheCostlyShape) {
  write("sol.c", costly());
  const Reply reply = worst();
  ASSERT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/worst/measure"), "blocks");
  EXPECT_EQ(read(reply.at("/worst/input")), kCostliest);
  EXPECT_NE(reply.at("/worst/memory_bytes"), "0");
  EXPECT_NE(reply.at("/worst/curve/1"), reply.at("/worst/curve/0"));
}

TEST_F(Worst, FailsPastTheTimeLimitWithACommandThatReproducesIt) {
  write("sol.c", costly("for (;;) {}"));
  const Reply reply = worst({"--time-limit=100ms"});
  ASSERT_TRUE(failed_with(reply, "time_limit"));
  EXPECT_EQ(read(reply.at("/worst/input")), kCostliest);
  EXPECT_TRUE(failed_with(shell(reply.at("/failure/repro") + " --json"), "time_limit"));
}

TEST_F(Worst, FailsPastTheMemoryLimit) {
  write("sol.c",
        costly("static volatile char big[1 << 26]; for (int i = 0; i < 1 << 26; i += 4096) big[i] = 1;"));
  EXPECT_TRUE(failed_with(worst({"--memory-limit=32M"}), "memory_limit"));
}

TEST_F(Worst, GivesEachSolutionItsOwnInputAndVerdict) {
  write("shy.c", summing("for (volatile int i = 0; i < 100 * n - sum; i++) {}"));
  write("stuck.c", costly("for (;;) {}"));
  const Reply reply =
      worst({"--solution=shy.c", "--solution=stuck.c", "--gen=gen.c", "--time-limit=100ms", "--jobs=1"});
  ASSERT_TRUE(failed_with(reply, "time_limit"));
  EXPECT_EQ(reply.at("/solutions/0/verdict"), "pass");
  EXPECT_EQ(read(reply.at("/solutions/0/worst/input")), "8\n0 0 0 0 0 0 0 0\n");
  EXPECT_EQ(reply.at("/solutions/1/verdict"), "time_limit");
  EXPECT_EQ(read(reply.at("/solutions/1/worst/input")), kCostliest);
}

TEST_F(Worst, MeasuresPythonByTime) {
  program("sol.py", "input()\nall_high = set(input().split()) == {'99'}\nwhile all_high:\n    pass\n");
  const Reply reply = worst({"--time-limit=300ms"});
  ASSERT_TRUE(failed_with(reply, "time_limit"));
  EXPECT_EQ(reply.at("/worst/measure"), "microseconds");
}

TEST_F(Worst, BlamesAGeneratorThatFailsUnsteered) {
  write("gen.c", "int main(void) { return 1; }");
  EXPECT_TRUE(blamed(worst(), "generator"));
}

}  // namespace
}  // namespace stress::test
