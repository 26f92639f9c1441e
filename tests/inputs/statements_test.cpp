#include "sandbox.hpp"

namespace stress::test {
namespace {

constexpr const char* kSums = "n; a[n]; 1 <= n <= 2e5; 0 <= a <= 1000";

constexpr const char* kPublishedSums = R"(# Sums

Time limit: 0.25 seconds

## Constraints

- $1 \leq N \leq 50$
- $0 \leq A_i \leq 1000$

## Input

> $N$
>
> $A_1$ $A_2$ $\ldots$ $A_N$

## Output

Print the sum.

## Sample Input 1

```
3
700 70 7
```

## Sample Output 1

```
777
```
)";

class Statements : public Sandbox {
 protected:
  Statements() { remove("gen.c"); }

  Reply draw(const std::string& format, Words flags = {}) {
    flags.insert(flags.end(), {"--input-format", format});
    return run(flags);
  }

  [[nodiscard]] std::string input_of(const Reply& reply) const { return read(reply.at("/failure/input")); }
};

TEST_F(Statements, OneLineGivesAValidatedMinimum) {
  program("sol.c", summing("if (n >= 2 && sum >= 1500) sum++;"));
  const Reply reply = draw(kSums, {"--seed=2018"});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(input_of(reply), "2\n500 1000\n");
  EXPECT_EQ(reply.at("/failure/validated"), "true");
  EXPECT_EQ(reply.at("/inputs/source"), "statement");
  EXPECT_TRUE(failed_with(shell(reply.at("/failure/repro") + " --json"), "wrong_answer"));
  const std::string seed = reply.at("/failure/seed");
  EXPECT_EQ(stress({"gen", "--input-format", kSums, "--seed", seed}).out,
            read(reply.at("/failure/original_input")));
}

// Each of these seeds prints two numbers of three digits, so 500 1000 would be a byte longer.
TEST_F(Statements, AShortFailureShrinksToTheLeastThatIsNoLonger) {
  program("sol.c", summing("if (n >= 2 && sum >= 1500) sum++;"));
  for (const char* seed : {"1789744965", "1378274418", "11387622"}) {
    const Reply reply = draw(kSums, {"--seed", seed});
    ASSERT_TRUE(failed_with(reply, "wrong_answer"));
    EXPECT_EQ(input_of(reply), "2\n501 999\n") << seed;
  }
}

TEST_F(Statements, ASeedGivesTheSameFailureWhateverTheJobs) {
  program("sol.c", summing("sum += sum % 61 == 60;"));
  const auto failing_seed = [&](const char* jobs) {
    return draw(kSums, {"--seed=3", "--iters=3000", "--no-shrink", jobs}).at("/failure/seed");
  };
  EXPECT_EQ(failing_seed("--jobs=1"), failing_seed("--jobs=5"));
}

TEST_F(Statements, OneBesideTheFilesSuppliesCasesSamplesAndLimits) {
  write("statement.md", kPublishedSums);
  EXPECT_EQ(run().at("/cases"), "201");
  remove("brute.c");
  program("sol.c", summing("if (sum == 777) sum++;"));
  const Reply wrong = run();
  ASSERT_TRUE(failed_with(wrong, "wrong_answer"));
  EXPECT_EQ(wrong.at("/failure/origin"), "stored");
  EXPECT_TRUE(failed_with(shell(wrong.at("/failure/repro") + " --json"), "wrong_answer"));
  program("sol.c", summing("for (;;) {}"));
  EXPECT_THAT(run({"--no-shrink"}).at("/failure/message"), HasSubstr("250 ms"));
  EXPECT_THAT(run({"--no-shrink", "--time-limit=50ms"}).at("/failure/message"), HasSubstr("50 ms of"));
}

TEST_F(Statements, TheReferenceMaySupplyAnUnreadRule) {
  write("statement.txt", std::string(kSums) + "\nIt is guaranteed that the sum is not a square.\n");
  program("brute.c", summing("for (int i = 0; i * i <= sum; i++) if (i * i == sum) abort();"));
  program("sol.c", summing("sum++;"));
  const Reply reply = run();
  ASSERT_TRUE(suspected(reply, "wrong_answer"));
  EXPECT_EQ(input_of(reply), "1\n2\n");
  EXPECT_EQ(reply.at("/failure/validated"), "false");
  EXPECT_THAT(reply.at("/inputs/unread/0"), HasSubstr("not a square"));
}

TEST_F(Statements, WhatIsDescribedIsAStatement) {
  write("statement.txt", std::string(kSums) + "\nIt is guaranteed that the sum is not a square.\n");
  const Reply first = stress({"describe"});
  ASSERT_THAT(first.out, HasSubstr("a[n]"));
  write("again.txt", first.out);
  EXPECT_EQ(stress({"describe", "--statement", "again.txt"}).out, first.out);
}

TEST_F(Statements, DescribeSaysWhereRulesCameFromAndWhatIsInDoubt) {
  std::string unbounded = kPublishedSums;
  const std::size_t bound = unbounded.find("- $0");
  write("statement.md", unbounded.erase(bound, unbounded.find('\n', bound) - bound));
  const std::string text = stress({"describe"}).out;
  EXPECT_THAT(text, HasSubstr("# Line 7\n1 <= N <= 50\n# From the samples\n"));
  EXPECT_THAT(text, HasSubstr("delete it:\nthe bounds of `A` come from the samples\n"));
  const Reply reply = stress({"describe", "--json"});
  EXPECT_EQ(reply.at("/sources/0/line"), "7");
  EXPECT_EQ(reply.at("/sources/1/from"), "samples");
  write("saved.txt", text);
  EXPECT_EQ(stress({"describe", "--json", "--statement=saved.txt"}).at("/unread/0"), reply.at("/doubts/0"));
}

TEST_F(Statements, WhatIsDescribedKeepsTheLimitsAndTheTolerance) {
  write("statement.md", std::string(kPublishedSums)
                            .insert(std::string(kPublishedSums).find("Print"),
                                    "An absolute error of at most $10^{-3}$ is accepted. "));
  write("saved.txt", stress({"describe"}).out);
  EXPECT_THAT(read("saved.txt"), HasSubstr("judged with: time limit 0.25s, tolerance 0.001"));
  program("sol.c", summing(R"(printf("%d.0001", sum); return 0;)"));
  EXPECT_TRUE(passed(run({"--statement=saved.txt"})));
  EXPECT_TRUE(
      refused(stress({"run", "--input-format", std::string(kSums) + "; judged with: luck"}), {"luck"}));
}

TEST_F(Statements, AStoredCaseMustFitTheReading) {
  write("cases/big.in", "1\n5000\n");
  EXPECT_TRUE(refused(stress({"run", "--input-format", kSums}), {"big.in", "a <= 1000"}));
}

TEST_F(Statements, AMissingGeneratorTeachesTheOneLineForm) {
  EXPECT_TRUE(refused(stress({"run"}), {"--input-format 'n; a[n];", "statement.txt"}));
}

TEST_F(Statements, AReferenceIsBlamedForSmallInputsOnly) {
  program("brute.c", summing("if (n > 9) abort(); for (volatile int spin = n > 7; spin;) {}"));
  const Reply reply = stress({"run", "--iters=300", "--input-format", kSums});
  EXPECT_EQ(reply.status, 0) << reply;
  EXPECT_THAT(reply.out, testing::ContainsRegex("compared up to n = [1-7]; run alone up to n = 200000"));
  program("brute.c", summing("if (n == 2) abort();"));
  EXPECT_TRUE(blamed(draw(kSums), "brute"));
}

TEST_F(Statements, AFullSizeFailureReproducesWithoutTheReference) {
  program("brute.c", summing("for (volatile int spin = n > 7; spin;) {}"));
  program("sol.c", summing("if (n > 150000) abort();"));
  const Reply reply = draw(kSums, {"--shrink-budget=200ms"});
  ASSERT_TRUE(failed_with(reply, "runtime_error"));
  EXPECT_TRUE(failed_with(shell(reply.at("/failure/repro") + " --json"), "runtime_error"));
  EXPECT_EQ(draw(kSums).at("/failure/origin"), "replayed");
}

TEST_F(Statements, AJudgesFileComesDownToTheTestThatFails) {
  std::string tests = "10000\n";
  for (int i = 0; i < 10000; ++i)
    tests += i == 6543 ? "3\n9 555 8\n" : "2\n1 " + std::to_string(i % 500) + "\n";
  write("judge.txt", tests);
  program("sol.c",
          "#include <stdio.h>\nint main(void) { int x; scanf(\"%*d\"); while (scanf(\"%d\", &x) == 1) if (x "
          "== 555) return 1; }");
  const Reply reply =
      stress({"shrink", "--json", "--input=judge.txt", "--brute=none", "--shrink-budget=5m", "--input-format",
              "t; t cases:; n; a[n]; 1 <= t <= 1e4; 1 <= n <= 100; 0 <= a <= 1000"});
  ASSERT_TRUE(failed_with(reply, "runtime_error"));
  EXPECT_EQ(input_of(reply), "1\n1\n555\n");
}

TEST_F(Statements, ExhaustiveSearchAndWorstWorkOnThem) {
  const Reply all = draw("n; a[n]; 1 <= n <= 3; 1 <= a <= 3; a is distinct", {"--exhaustive"});
  EXPECT_EQ(all.at("/exhausted"), "true");
  EXPECT_EQ(all.at("/cases"), std::to_string(3 + 6 + 6));
  const Reply worst =
      stress({"worst", "--json", "--iters=20", "--input-format", "n; a[n]; 1 <= n <= 999; 0 <= a <= 9"});
  EXPECT_THAT(read(worst.at("/worst/input")), testing::StartsWith("999\n"));
}

TEST_F(Statements, WithAGeneratorTheyValidateAndShrinkItsInputs) {
  write("gen.c", "#include <stdio.h>\nint main(void) { puts(\"3\\n900 800 700\"); }");
  EXPECT_TRUE(blamed(draw("n; a[n]; 1 <= n <= 9; 0 <= a <= 99"), "generator"));
  program("sol.c", summing("sum += sum >= 1500;"));
  const Reply reply = draw(kSums, {"--no-replay"});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(input_of(reply), "2\n500 1000\n");
}

TEST_F(Statements, DrawEndsAtItsFourCards) {
  const Path home = repository() / "problems/draw";
  set_variable("XDG_CACHE_HOME", lasting_cache());
  const Reply reply =
      run({"--statement", home / "statement.md", "--validator", home / "validator.cpp", "--brute",
           repository() / "brute/draw.cpp", "--solution", repository() / "solutions/draw.priority_queue.cpp",
           "--iters=10000", "--shrink-budget=2m"});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_THAT(input_of(reply), testing::AnyOf("4 2 2\n3 4\n2 1\n", "4 2 2\n4 3\n2 1\n"));
}

}  // namespace
}  // namespace stress::test
