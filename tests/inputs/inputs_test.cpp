#include "sandbox.hpp"

namespace stress::test {
namespace {

using NamedFiles = Sandbox;
using Multitest = Sandbox;
using Generators = Sandbox;
using Sanitize = Sandbox;
using NoReference = Sandbox;

std::string with_files(const std::string& twist) {
  return R"(#include <stdio.h>
int main(void) {
  FILE* input = fopen("sum.in", "r");
  int n, sum = 0;
  fscanf(input, "%d", &n);
  for (int x; fscanf(input, "%d", &x) == 1;) sum += x;
  )" + twist +
         R"(
  fprintf(fopen("sum.out", "w"), "%d\n", sum);
})";
}

// `start` runs before each test.
std::string summing_each_test(const std::string& start) {
  return R"(#include <stdio.h>
int main(void) {
  int tests, n, x, sum = 0;
  for (scanf("%d", &tests); tests--; printf("%d\n", sum)) {
    )" + start +
         R"(
    if (scanf("%d", &n) != 1) return 3;
    while (n-- && scanf("%d", &x) == 1) sum += x;
  }
  return scanf("%d", &x) == 1;
})";
}

std::string printing(const std::string& arguments) {
  return "#include <stdio.h>\nint main(int argc, char** argv) { printf(" + arguments + "); }\n";
}

TEST_F(NamedFiles, MixWithTheStandardStreams) {
  program("sol.c", with_files(""));
  EXPECT_TRUE(passed(run({"--reads", "sum.in", "--writes", "sum.out"})));
  program("brute.c", with_files(""));
  program("sol.c", summing());
  EXPECT_TRUE(passed(run({"--reads", "sum.in", "--writes", "sum.out"})));
  EXPECT_FALSE(exists("sum.out"));
}

TEST_F(NamedFiles, AnOutputDoesNotOutliveItsCase) {
  program("brute.c", summing("sum = 7;"));
  program("sol.c", with_files("sum = 7; if (n >= 3) return 0;"));
  const Reply reply = run({"--reads", "sum.in", "--writes", "sum.out"});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(read(reply.at("/failure/input")), "3\n0 0 0\n");
}

TEST_F(Multitest, ShowsStateKeptBetweenTests) {
  program("brute.c", summing_each_test("sum = 0;"));
  program("sol.c", summing_each_test(""));
  EXPECT_TRUE(passed(run({"--multitest", "1"})));
  const Reply reply = run({"--multitest", "6"});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(read(reply.at("/failure/input")), "2\n1\n1\n1\n0\n");
}

TEST_F(Multitest, BlamesNoSolutionForAGeneratorThatPrintsACountToo) {
  program("gen.py", "import random\nprint(1)\nprint(2)\nprint(random.randint(1, 99), random.randint(1, 99))");
  program("brute.py",
          "for _ in range(int(input())):\n    input()\n    print(sum(map(int, input().split())))");
  program("sol.py", "for _ in range(int(input())):\n    input()\n    print(eval(input().replace(' ', '+')))");
  EXPECT_THAT(run({"--iters", "30"}).at("/warnings"), HasSubstr("without a count and pass --multitest"));
  EXPECT_THAT(run({"--multitest", "5", "--iters", "30"}).at("/warnings"),
              HasSubstr("gen.py prints a count of tests itself"));
  program(
      "sol.py",
      "for _ in range(int(input())):\n    input()\n    a, b = map(int, input().split())\n    print(a + b)");
  EXPECT_TRUE(blamed(run({"--multitest", "5"}), "generator"));
}

TEST_F(Generators, AllTakeTurns) {
  write("one.c", printing(R"("1\n%.2s\n", argv[1])"));
  write("two.c", printing(R"("2\n0 %.2s\n", argv[1])"));
  for (const std::string n : {"1", "2"}) {
    program("sol.c", summing("sum += n == " + n + ";"));
    EXPECT_TRUE(
        failed_with(run({"--gen", "one.c", "--gen", "two.c", "--no-replay", "--no-shrink"}), "wrong_answer"));
  }
}

TEST_F(Generators, NeedOneArgumentListOrOneEach) {
  write("other.c", read("gen.c"));
  EXPECT_TRUE(
      refused(stress({"run", "--gen=gen.c", "--gen=other.c", "--gen-args=1", "--gen-args=2", "--gen-args=3"}),
              {"2 generators", "3 --gen-args"}));
}

TEST_F(Generators, GetTheSeedLastUnlessItIsPlaced) {
  program("gen.c", printing(R"("%d %s %s\n", argc, argv[1], argv[2])"));
  EXPECT_EQ(stress({"gen", "--seed", "9", "--gen-args", "-n"}).out, "3 -n 9\n");
  EXPECT_EQ(stress({"gen", "--seed", "9", "--gen-args", "s={seed} [4..4]"}).out, "3 s=9 4\n");
}

TEST_F(Generators, RangesAreKeptAndShrunk) {
  program("gen.c", printing(R"("%s\n%s\n", argv[1], argv[2])"));
  const Words flags{"--gen-args", "[3..50] [10..1000]"};
  program("sol.c", summing("if (n < 3 || n > 50 || sum < 10 || sum > 1000) abort();"));
  EXPECT_TRUE(passed(run(flags)));
  program("sol.c", summing("sum += sum >= 617;"));
  const Reply reply = run(flags);
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(read(reply.at("/failure/input")), "3\n617\n");
}

TEST_F(Generators, AnEmptyRangeIsRefused) {
  EXPECT_TRUE(refused(stress({"run", "--gen-args", "[5..1]"}), {"[5..1]"}));
}

TEST_F(Sanitize, FindsWhatLeavesTheAnswerRight) {
  program("sol.c", summing("volatile char* bytes = malloc(4); bytes[n] = 1;"));
  EXPECT_TRUE(passed(run()));
  const Reply reply = run({"--sanitize", "--no-shrink"});
  ASSERT_TRUE(failed_with(reply, "runtime_error"));
  EXPECT_THAT(reply.at("/failure/diagnosis"), HasSubstr("sol.c:9"));
}

TEST_F(NoReference, AnswersAreSaidToBeUnjudgedButCrashesCount) {
  remove("brute.c");
  const Reply reply = run();
  EXPECT_TRUE(passed(reply));
  EXPECT_THAT(reply.at("/warnings"), HasSubstr("not judged"));
  program("sol.c", summing("if (n >= 3) abort();"));
  EXPECT_TRUE(failed_with(run(), "runtime_error"));
}

}  // namespace
}  // namespace stress::test
