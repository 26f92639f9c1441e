#include "sandbox.hpp"

namespace stress::test {
namespace {

using Trust = Sandbox;

// A checker that compares one number, and then does `verdict`, which may use `same`.
std::string comparing_checker(const std::string& verdict) {
  return R"(#include <stdio.h>
int number(const char* name) { int x = -1; return fscanf(fopen(name, "r"), "%d", &x) == 1 ? x : -1; }
int main(int argc, char** argv) { const int same = number(argv[2]) == number(argv[3]);)" +
         verdict + "}";
}

TEST_F(Trust, AWrongAnswerSeenOnceInAnAuditIsReported) {
  const std::string mark = '"' + path("mark").string() + '"';
  program("sol.c", summing("if (!fopen(" + mark + ", \"r\")) sum += !!fopen(" + mark + ", \"w\");"));
  const Reply reply = run({"--jobs=1"});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(reply.at("/failure/flaky"), "true");
}

TEST_F(Trust, ACrashThatOnlyRewindShowsIsSavedWithAWarning) {
  // Only a warm server has this descriptor.
  program("sol.c", summing(R"(if (sum % 23 == 7 && write(101, "", 0) == 0) *(volatile int*)0 = 1;)"));
  const Reply reply = run({"--seed=1", "--jobs=1"});
  ASSERT_TRUE(passed(reply));
  EXPECT_THAT(reply.at("/warnings"),
              testing::AnyOf(HasSubstr("failed once"), HasSubstr("two different results")));
}

TEST_F(Trust, EveryFailureThatOnlyAWarmEngineShowsIsTold) {
  const std::string warm_crash = R"( && write(101, "", 0) == 0) *(volatile int*)0 = 1;)";
  program("sol.c", summing("if (sum % 97 == 7" + warm_crash));
  write("other.c", summing("if (sum % 97 == 8" + warm_crash));
  const Reply reply = run({"--solution=sol.c", "--solution=other.c", "--seed=1", "--jobs=1", "--iters=1000"});
  ASSERT_TRUE(passed(reply));
  EXPECT_THAT(reply.at("/warnings"), HasSubstr("sol.c failed once"));
  EXPECT_THAT(reply.at("/warnings"), HasSubstr("other.c failed once"));
}

TEST_F(Trust, ShrinkingOneSolutionLeavesTheBudgetToAnother) {
  // Each of the least inputs takes a second, so shrinking outlasts the whole duration.
  program("sol.c", summing("if (sum < 3) sleep(2); sum++;"));
  write("other.c", summing("sum += sum % 23 == 7;"));
  const Reply reply =
      run({"--solution=sol.c", "--solution=other.c", "--duration=2s", "--shrink-budget=2s", "--seed=1"});
  EXPECT_EQ(reply.at("/solutions/1/verdict"), "wrong_answer") << reply;
}

TEST_F(Trust, TheLargestPassIsTimedInAFreshProcess) {
  // Slow only without a warm server's descriptor, as a JVM is before it has warmed up.
  program("sol.c", summing(R"(while (n == 20 && write(101, "", 0) < 0) {})"));
  program("gen.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(int c, char** v) { int n = atoi(v[1]) % 50 == 7 ? 20 : 1; printf("%d\n", n); while (n--) printf("1 "); })");
  EXPECT_TRUE(failed_with(run({"--seed=1", "--time-limit=100ms", "--no-shrink"}), "time_limit"));
}

TEST_F(Trust, APartialScoreIsNoPassOnAnyEngine) {
  program("sol.c", summing("sum += sum % 23 == 7;"));
  for (const std::string score : {"0", "50"}) {
    write("judge.c", comparing_checker("if (!same) return fputs(\"partially correct (" + score +
                                       ") no\", stderr), " + score + ";"));
    EXPECT_TRUE(failed_with(run({"--checker=judge.c", "--seed=1", "--no-shrink"}), "wrong_answer")) << score;
  }
}

TEST_F(Trust, AnInteractorsPointsAreHeldAgainstTheReferences) {
  write("talk.c", R"(#include <stdio.h>
int main(void) { int x; puts("1 5"); fclose(stdout); scanf("%d", &x); fprintf(stderr, "points %d", x); return 7; })");
  const auto scoring = [](int points) {
    return "#include <stdio.h>\nint main(void) { puts(\"" + std::to_string(points) + "\"); }";
  };
  program("brute.c", scoring(5));
  program("sol.c", scoring(5));
  const Words flags{"--interactor=talk.c", "--iters=3", "--no-shrink", "--no-replay"};
  EXPECT_TRUE(passed(run(flags)));
  program("sol.c", scoring(4));
  EXPECT_TRUE(failed_with(run(flags), "wrong_answer"));
  remove("brute.c");
  const Reply unmarked = stress({"run", "--interactor=talk.c", "--iters=3"});
  EXPECT_EQ(unmarked.status, 2);
  EXPECT_THAT(unmarked.out, HasSubstr("gives points"));
  EXPECT_TRUE(passed(run({"--interactor=talk.c", "--iters=3", "--brute=none"})));
}

TEST_F(Trust, ACheckerCannotSpoilTheFilesThatItIsShown) {
  write("judge.c",
        comparing_checker(R"(for (int i = 1; i <= 3; i++) fclose(fopen(argv[i], "w")); return !same;)"));
  write("other.c", summing());
  EXPECT_TRUE(passed(run({"--checker=judge.c", "--solution=sol.c", "--solution=other.c", "--iters=20"})));
}

TEST_F(Trust, AKattisAnswerNeedNotBeAValidOutput) {
  write("cases/1.in", "2\n1 2\n");
  write("cases/1.ans", "sum 3\n");
  write("judge.c", R"(#include <stdio.h>
int main(int c, char** v) { int a, b; fscanf(fopen(v[2], "r"), "sum %d", &a); return scanf("%d", &b) == 1 && a == b ? 42 : 43; })");
  program("sol.c", summing("sum++;"));
  EXPECT_TRUE(
      failed_with(run({"--checker=judge.c", "--checker-protocol=kattis", "--gen=none"}), "wrong_answer"));
}

TEST_F(Trust, AStoredCaseTooLargeForTheReferenceDrawsOneWarning) {
  for (const std::string name : {"1", "2", "3", "4", "5"})
    write("cases/" + name + ".in", "1\n" + name + "\n");
  write("cases/6.in", "1\n999\n");
  write("cases/6.out", "999\n");
  program("brute.c", summing("for (volatile int spin = sum == 999; spin;) {}"));
  const Reply reply = run({"--brute-time-limit=100ms", "--gen=none", "--jobs=1"});
  ASSERT_TRUE(passed(reply));
  EXPECT_THAT(reply.at("/warnings"), AllOf(HasSubstr("too large"), Not(HasSubstr("close to its limit"))));
}

TEST_F(Trust, AVariantThatDoesNotCompileHidesNoOther) {
  make_workspace("sums");
  write("solutions/sums.broken.c", "nonsense");
  const Reply reply = stress({"test", "--json"});
  EXPECT_EQ(reply.status, 2) << reply;
  EXPECT_EQ(reply.at("/checks/0/status"), "ok");
  EXPECT_EQ(reply.at("/checks/1/verdict"), "error");
}

TEST_F(Trust, ACopyOfTheSolutionIsNoReference) {
  write("brute.c", read("sol.c") + "\r\n");
  EXPECT_THAT(run().at("/warnings"), HasSubstr("is a copy of"));
}

TEST_F(Trust, EnumeratedAndCostlyFailuresShrinkByTheirTapes) {
  program("sol.c", summing("if (sum > 500) abort();"));
  const Reply worst = stress({"worst", "--json", "--seed=1", "--iters=30", "--engine=spawn"});
  ASSERT_TRUE(failed_with(worst, "runtime_error"));
  EXPECT_EQ(read(worst.at("/failure/input")), "6\n6 99 99 99 99 99\n");
  EXPECT_EQ(worst.at("/engines/solution"), "spawn");
  write("gen.c",
        "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { printf(\"1 %d\", rand() % 10000000); }");
  EXPECT_EQ(read(run({"--exhaustive", "--no-replay"}).at("/failure/input")), "1 501");
}

TEST_F(Trust, WorstCountsDistinctInputs) {
  write("gen.c", "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { printf(\"1 %d\", rand() % 2); }");
  const Reply reply = stress({"worst", "--json", "--iters=30"});
  EXPECT_EQ(reply.at("/cases"), "30");
  EXPECT_EQ(reply.at("/distinct"), "2");
}

class SetUpFaults : public Sandbox {
 protected:
  void expect_blame(const std::string& culprit, const std::string& words, const Words& flags = {}) {
    const Reply reply = run(flags);
    ASSERT_TRUE(blamed(reply, culprit));
    EXPECT_THAT(reply.at("/failure/message"), HasSubstr(words));
    remove(".stress");
  }

  static std::string opening(const std::string& statements) {
    std::string text = summing();
    return text.insert(text.find('{') + 1, statements);
  }
};

TEST_F(SetUpFaults, AGeneratorThatWritesAFile) {
  write("gen.c", "#include <stdio.h>\nint main(void) { fputs(\"1 5\", fopen(\"data\", \"w\")); }");
  program("sol.c", "int main(void) { return 1; }");
  expect_blame("generator", "writes data");
}

TEST_F(SetUpFaults, AReferenceThatWritesAFile) {
  program("brute.c", opening(R"(freopen("result", "w", stdout);)"));
  expect_blame("brute", "--writes result");
}

TEST_F(SetUpFaults, ASolutionThatOpensAFileInAnotherFolder) {
  for (const std::string file : {"res/input.txt", "../input.txt"}) {
    program("sol.c", opening("if (!freopen(\"" + file + "\", \"r\", stdin)) abort();"));
    expect_blame("solution", "--reads " + file);
    EXPECT_TRUE(passed(run({"--reads", file})));
  }
}

TEST_F(SetUpFaults, ASolutionThatReadsAFileBesideItsSource) {
  write("input.txt", "2\n3 4\n");
  program("sol.py",
          "import pathlib\nprint(sum(map(int, (pathlib.Path(__file__).parent / "
          "'input.txt').read_text().split()[1:])))");
  expect_blame("solution", "reads input.txt");
}

TEST_F(SetUpFaults, AHardLimitOnTheStack) {
  program(
      "sol.c",
      summing(
          "volatile char frame[24 << 20]; for (int i = sizeof frame; i > 0; i -= 4096) frame[i - 1] = 1;"));
  const Reply reply = shell("ulimit -s 8192 && " + binary().string() + " run --json");
  ASSERT_TRUE(blamed(reply, "system"));
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("only 8 MB"));
}

TEST_F(SetUpFaults, AJvmThatCannotStart) {
  program("sol.java", "class Main { public static void main(String[] a) {} }");
  write_executable("java.sh", "#!/bin/sh\nulimit -v 500000\nexec java \"$@\"\n");
  write("problem.toml", "[language.java]\ninterpreter = './java.sh'\n");
  expect_blame("system", "could not start");
}

TEST_F(SetUpFaults, ASourceWithFlagsOfItsOwn) {
  program("sol.c", summing("sum += OFFSET;"));
  write("problem.toml", "[source.'sol.c']\nflags = '-DOFFSET=0'\n");
  EXPECT_TRUE(passed(run()));
}

}  // namespace
}  // namespace stress::test
