#include "sandbox.hpp"

namespace stress::test {
namespace {

// Prints 1 to 8 numbers up to 10^8, each drawn into x by `draw`.
std::string generator(const std::string& draw = "x = 1 + rand() % 100000000;") {
  return R"(#include <stdio.h>
#include <stdlib.h>
int main(int argc, char** argv) {
  srand(atoi(argv[1]));
  int n = 1 + rand() % 8, x = 0;
  printf("%d\n", n);
  for (int i = 1; i <= n; i++) {
    )" + draw +
         R"(
    printf("%d%c", x, i < n ? ' ' : '\n');
  }
})";
}

// A program that does `action` only when every number is at its upper bound.
std::string at_the_bound(const std::string& action) { return summing("if (sum == n * 100000000) " + action); }

class Steering : public Sandbox {
 protected:
  Steering() { write("gen.c", generator()); }

  Reply search(Words flags = {}) {
    flags.insert(flags.end(), {"--seed=1", "--jobs=1", "--no-shrink", "--iters", "600"});
    return run(flags);
  }

  void expect_only_drops(const Words& flags = {}) {
    const Reply reply = search(flags);
    ASSERT_TRUE(passed(reply));
    EXPECT_EQ(reply.at("/cases"), "600");
    EXPECT_NE(reply.at("/dropped"), "0");
  }
};

TEST_F(Steering, FindsABoundAndItsSeedReproducesIt) {
  write("sol.c", at_the_bound("sum++;"));
  const Reply found = search();
  ASSERT_TRUE(failed_with(found, "wrong_answer"));
  EXPECT_EQ(found.at("/failure/origin"), "steered");
  EXPECT_EQ(found.at("/failure/validated"), "false");

  const std::string seed = found.at("/failure/seed");
  const std::string input = read(found.at("/failure/input"));
  ASSERT_THAT(seed, testing::StartsWith("s"));
  EXPECT_THAT(input, HasSubstr("100000000"));
  EXPECT_EQ(stress({"gen", "--seed", seed}).out, input);
  EXPECT_NE(stress({"gen", "--seed", seed.substr(1)}).out, input);
  EXPECT_TRUE(failed_with(stress({"repro", "--json", "--seed", seed}), "wrong_answer"));

  write("gen.c", generator("if (argc > 9) puts(argv[9]); x = 1 + rand() % 100000000;"));
  EXPECT_EQ(stress({"gen", "--seed", seed}).out, input) << "an edit that moves the code changed the case";
}

TEST_F(Steering, CanBeTurnedOff) {
  write("sol.c", at_the_bound("sum++;"));
  const Reply reply = search({"--no-steer"});
  EXPECT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/dropped"), "0");
}

TEST_F(Steering, SaysThatAValidatorSawTheCase) {
  write("sol.c", at_the_bound("sum++;"));
  write("valid.c", summing());
  const Reply reply = search({"--validator=valid.c"});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(reply.at("/failure/origin"), "steered");
  EXPECT_EQ(reply.at("/failure/validated"), "true");
}

TEST_F(Steering, DropsWhatTheValidatorRejects) {
  write("sol.c", at_the_bound("sum++;"));
  write("valid.c", at_the_bound("return 1;"));
  expect_only_drops({"--validator=valid.c"});
}

TEST_F(Steering, ARejectionLoopEnds) {
  write("gen.c", generator("for (int last = x; x == last;) x = 1 + rand() % 100000000;"));
  const Reply reply = search();
  EXPECT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/cases"), "600");
}

TEST_F(Steering, DropsACaseOnWhichTheGeneratorLoopsForEver) {
  write("gen.c", generator("const int top = rand() % 100000000; do x = rand() % 100; while (x >= top);"));
  expect_only_drops({"--brute-time-limit=300ms"});
}

TEST_F(Steering, DropsACaseOnWhichTheGeneratorCrashes) {
  write("gen.c", generator("x = rand() % 100000000; if (x == 0) abort();"));
  expect_only_drops();
}

TEST_F(Steering, DropsACaseOnWhichTheReferenceCrashes) {
  write("sol.c", at_the_bound("sum++;"));
  write("brute.c", at_the_bound("abort();"));
  expect_only_drops();
}

TEST_F(Steering, DropsACaseOnWhichTheReferenceHangs) {
  write("sol.c", at_the_bound("sum++;"));
  write("brute.c", at_the_bound("for (;;) {}"));
  expect_only_drops({"--brute-time-limit=300ms"});
}

}  // namespace
}  // namespace stress::test
