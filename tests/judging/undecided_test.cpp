#include "sandbox.hpp"

namespace stress::test {
namespace {

constexpr const char* kUnreadRule = "It is guaranteed that the numbers are friendly.";

class Undecided : public Sandbox {
 protected:
  // The default problem, with a rule that no reader can know.
  void paste_statement(const std::string& sample = "") {
    remove("gen.c");
    write("statement.txt",
          std::string(
              "Input\nThe first line contains an integer $n$ ($1 \\le n \\le 8$).\n"
              "The second line contains $n$ integers $a_1, a_2, \\ldots, a_n$ ($0 \\le a_i \\le 99$). ") +
              kUnreadRule + "\nOutput\nPrint the sum.\n" + sample);
  }
};

TEST_F(Undecided, AnUnreadRuleNeedsNoFlagAndIsQuoted) {
  paste_statement();
  program("sol.c", summing("if (n == 3) ++sum;"));
  const Reply reply = run();
  ASSERT_TRUE(suspected(reply, "wrong_answer"));
  EXPECT_THAT(reply.at("/failure/doubts/0"), HasSubstr("friendly"));
  EXPECT_EQ(read(reply.at("/failure/input")), "3\n0 0 0\n");
  EXPECT_TRUE(suspected(shell(reply.at("/failure/repro") + " --json"), "wrong_answer"));
  EXPECT_TRUE(suspected(run(), "wrong_answer"));  // replayed

  const Reply text = stress({"repro"});
  EXPECT_THAT(text.out, HasSubstr("UNDECIDED  sol.c\nIs this input valid?")) << text;
  EXPECT_THAT(text.out, HasSubstr("to settle  pass --"));
}

TEST_F(Undecided, AnAssertionInTheReferenceDropsTheSavedCase) {
  paste_statement();
  program("sol.c", summing("if (n == 3) ++sum;"));
  ASSERT_TRUE(suspected(run(), "wrong_answer"));
  program("brute.c", summing("if (n == 3) abort();"));
  EXPECT_TRUE(passed(run()));
}

TEST_F(Undecided, AValidatorSettlesTheSavedCase) {
  paste_statement();
  program("sol.c", summing("if (n == 3) ++sum;"));
  ASSERT_TRUE(suspected(run(), "wrong_answer"));
  program("valid.c", "int main(void) { return 0; }");
  EXPECT_TRUE(failed_with(run({"--validator", "valid.c"}), "wrong_answer"));
}

TEST_F(Undecided, AFailedSampleIsProofAndIsNotShrunkIntoDoubt) {
  paste_statement("Sample Input\n3\n5 6 7\nSample Output\n18\n");
  program("sol.c", summing("++sum;"));
  const Reply reply = run();
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(read(reply.at("/failure/input")), "3\n5 6 7\n");

  const Reply shrunk = stress({"shrink", "--json", "--input", reply.at("/failure/input")});
  ASSERT_TRUE(suspected(shrunk, "wrong_answer"));
  EXPECT_EQ(read(shrunk.at("/failure/input")), "1\n0\n");
}

TEST_F(Undecided, TheUsersGeneratorProvesWhatTheStatementOnlySuggests) {
  const std::string generator = read("gen.c");
  paste_statement();
  write("gen.c", generator);
  program("sol.c", summing("if (n == 3) ++sum;"));
  for (const char* seed : {"1", "2", "3"})
    EXPECT_TRUE(failed_with(run({"--statement", "statement.txt", "--seed", seed}), "wrong_answer"));
}

TEST_F(Undecided, TheSamplesOfAnUnreadableStatementAreJudgedButAreNoPass) {
  remove("gen.c");
  write("statement.txt",
        "Input\nAny program.\nOutput\nIts value.\nSample Input\n2 (3 ×\n 4\nSample Output\n25\n");
  remove("brute.c");
  program("sol.py", "print(24)");
  EXPECT_TRUE(failed_with(run(), "wrong_answer"));
  program("sol.py", "print(25)");
  EXPECT_TRUE(blamed(run(), "usage"));
}

TEST_F(Undecided, SpacesCountInAPictureUntilTheUserDecides) {
  program("brute.py", "n = int(input())\nfor i in range(n): print(' ' * i + '#')");
  program("sol.py", "n = int(input())\nfor i in range(n): print(' ' * min(i, 2) + '#  ')");
  const Reply reply = run();
  ASSERT_TRUE(suspected(reply, "wrong_answer"));
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("row 4"));
  EXPECT_TRUE(passed(run({"--compare", "tokens"})));
  EXPECT_TRUE(failed_with(run({"--compare", "exact"}), "wrong_answer"));
}

TEST_F(Undecided, AnUnusedCheckerLeavesADifferenceOpenButNotACrash) {
  write("check.py", "raise SystemExit(0)");
  program("sol.c", summing("++sum;"));
  const Reply reply = run();
  ASSERT_TRUE(suspected(reply, "wrong_answer"));
  EXPECT_THAT(reply.at("/failure/doubts/0"), HasSubstr("check.py"));
  EXPECT_TRUE(failed_with(run({"--checker", "none"}), "wrong_answer"));

  program("sol.c", summing("if (n == 8) abort(); ++sum;"));
  EXPECT_TRUE(failed_with(run(), "runtime_error"));
}

TEST_F(Undecided, UndefinedBehaviourIsShrunkSavedAndReproduced) {
  remove(kQuickSettings);
  program("sol.c", summing("if (n > 2) { volatile int most = 2147483647; most = most + n; }"));
  const Reply reply = run();
  ASSERT_TRUE(suspected(reply, "runtime_error"));
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("signed integer overflow"));
  EXPECT_THAT(read(reply.at("/failure/input")), testing::StartsWith("3\n"));
  EXPECT_TRUE(suspected(shell(reply.at("/failure/repro") + " --json"), "runtime_error"));
  EXPECT_TRUE(passed(run({"--no-sanitize"})));
}

// Only a sum of exactly 0 at n = 7 shows it, which the search does not meet, and shrinking does.
TEST_F(Undecided, ASanitizersFindingIsTurnedIntoARealDifference) {
  remove(kQuickSettings);
  program("sol.c", summing("if (n >= 7) { volatile int most = 2147483647; most = most + n; sum += !sum; }"));
  EXPECT_TRUE(failed_with(run({"--no-steer", "--no-guided"}), "wrong_answer"));
}

TEST_F(Undecided, TestAndSuiteAndJunitSaySo) {
  paste_statement();
  program("sol.c", summing("if (n == 3) ++sum;"));
  const Reply tested = stress({"test", "--json", "--junit", "report.xml"});
  EXPECT_EQ(tested.status, 3) << tested;
  EXPECT_EQ(tested.at("/verdict"), "undecided");
  EXPECT_EQ(tested.at("/checks/0/status"), "undecided");
  EXPECT_THAT(read("report.xml"), HasSubstr("type=\"undecided\""));

  EXPECT_TRUE(suspected(stress({"suite", "--json", "--out", "data", "--iters", "200"}), "wrong_answer"));
  EXPECT_FALSE(exists("data/01.in"));
}

}  // namespace
}  // namespace stress::test
