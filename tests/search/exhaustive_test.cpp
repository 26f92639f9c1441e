#include "sandbox.hpp"

namespace stress::test {
namespace {

class Exhaustive : public Sandbox {
 protected:
  // Searches with a generator of 1 to 3 numbers, each drawn into x by `draw`.
  Reply search(const std::string& draw, Words flags = {}) {
    write("gen.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(int argc, char** argv) {
  unsigned own = atoi(argv[1]);
  srand(own);
  int n = 1 + rand() % 3, x = 0;
  printf("%d\n", n);
  for (int i = 1; i <= n; i++) {
    )" + draw + R"(
    printf("%d%c", x, i < n ? ' ' : '\n');
  }
})");
    flags.insert(flags.begin(), {"--exhaustive", "--no-shrink"});
    return run(flags);
  }

  static void expect_gap(const Reply& reply, const std::string& reason) {
    ASSERT_TRUE(passed(reply));
    EXPECT_EQ(reply.at("/exhausted"), "false");
    EXPECT_THAT(reply.at("/coverage"), HasSubstr(reason));
  }
};

TEST_F(Exhaustive, JudgesEveryInputOnce) {
  const Reply reply = search("x = rand() % 4;");
  ASSERT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/exhausted"), "true");
  EXPECT_EQ(reply.at("/cases"), std::to_string(4 + 4 * 4 + 4 * 4 * 4));
  EXPECT_EQ(reply.at("/distinct"), reply.at("/cases"));
}

TEST_F(Exhaustive, CountsInputsAndNotTapes) {
  const Reply reply = search("x = rand() % 4 / 2;");
  EXPECT_EQ(reply.at("/exhausted"), "true");
  EXPECT_EQ(reply.at("/cases"), std::to_string(2 + 2 * 2 + 2 * 2 * 2));
}

TEST_F(Exhaustive, FindsTheSmallestFailureFirst) {
  write("sol.c", summing("if (sum >= 5) sum++;"));
  const Reply reply = search("x = rand() % 4;");
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(read(reply.at("/failure/input")), "2\n2 3\n");
  EXPECT_EQ(reply.at("/exhausted"), "false");
}

TEST_F(Exhaustive, AdmitsAWideRange) { expect_gap(search("x = rand() % 100000000;"), "too wide"); }

TEST_F(Exhaustive, AdmitsARawDraw) {
  expect_gap(search("const int word = rand(); x = word / 7 % 4;"), "range is unknown");
}

TEST_F(Exhaustive, AdmitsAPrivateSourceOfChance) {
  expect_gap(search("own = own * 1103515245 + 12345; x = own >> 16 & 3;"), "cannot see");
}

TEST_F(Exhaustive, AdmitsRareChance) { expect_gap(search("x = own % 50 == 0;"), "cannot see"); }

TEST_F(Exhaustive, AdmitsARejectionLoop) {
  expect_gap(search("do x = rand() % 3; while (x == 0);"), "rejection loop");
}

TEST_F(Exhaustive, BlamesAReferenceThatFailsOnAnOrdinaryInput) {
  write("brute.c", summing("if (sum == 9) abort();"));
  EXPECT_TRUE(blamed(search("x = rand() % 4;"), "brute"));
}

TEST_F(Exhaustive, DropsAnExtremeInputThatTheReferenceCannotTake) {
  write("brute.c", summing("if (n == 3 && sum == 0) abort();"));
  const Reply reply = search("x = rand() % 100000000;");
  expect_gap(reply, "left out");
  EXPECT_EQ(reply.at("/dropped"), "1");
}

TEST_F(Exhaustive, RefusesAPassThatComparedNothing) {
  for (const char* silent : {"sol.c", "brute.c"}) write(silent, "int main(void) { return 0; }");
  EXPECT_TRUE(blamed(search("x = rand() % 4;"), "usage"));
}

TEST_F(Exhaustive, SaysHowFarABudgetLetItGo) {
  const Reply reply = search("x = rand() % 4;", {"--iters=10"});
  expect_gap(reply, "stopped among the inputs of 3 draws");
  EXPECT_EQ(reply.at("/cases"), "10");
}

TEST_F(Exhaustive, KeepsToItsTimeThoughNoInputIsShortEnough) {
  expect_gap(search("for (int j = 0; j < 70000; j++) x = rand() % 2;", {"--duration=200ms"}), "it stopped");
}

}  // namespace
}  // namespace stress::test
