#include "sandbox.hpp"

namespace stress::test {
namespace {

// Which files go with a solution that is in no workspace.
class LooseFiles : public Sandbox {
 protected:
  static constexpr const char* kAcceptsMore = R"(import sys
numbers = open(sys.argv[1]).read().split()[1:]
sys.exit(0 if int(open(sys.argv[2]).read() or -1) >= sum(map(int, numbers)) else 1))";

  LooseFiles() {
    remove("sol.c");
    write("B.c", summing("sum++;"));
  }

  Reply judge(Words flags = {}) {
    flags.insert(flags.end(), {"--no-replay", "--no-shrink", "--no-sanitize", "--iters", "5"});
    return run(flags);
  }

  void rename(const Path& from, const Path& to) { std::filesystem::rename(path(from), path(to)); }

  // With a sample that the solution fails.
  void write_cph_file(const std::string& name, const Path& source, const std::string& more = "") {
    write(name, R"({"tests": [{"input": "1\n5", "output": "5"}], "srcPath": ")" + source.string() + '"' +
                    more + "}");
  }
};

TEST_F(LooseFiles, AnAcceptedSolutionIsTheReference) {
  rename("gen.c", "B__Generator.c");
  std::string name = "brute.c";
  for (const char* next : {"B__Good.c", "editorial.c"}) {
    rename(std::exchange(name, next), next);
    const Reply reply = judge();
    EXPECT_TRUE(failed_with(reply, "wrong_answer"));
    EXPECT_EQ(reply.at("/programs/brute"), name);
  }
  rename("B__Generator.c", "gen.c");
  rename("B.c", "brute.c");
  EXPECT_EQ(judge().at("/programs/solution"), "editorial.c") << "when there is no other";
}

TEST_F(LooseFiles, OnlyACheckerNamedAfterTheSolutionIsRunUnasked) {
  write("check.py", "raise SystemExit(3)");
  EXPECT_TRUE(failed_with(judge({"--checker", "none"}), "wrong_answer"));
  write("B_check.py", kAcceptsMore);
  EXPECT_TRUE(passed(judge()));
  EXPECT_TRUE(failed_with(judge({"--checker", "none"}), "wrong_answer"));
}

TEST_F(LooseFiles, AValidatorNamedAfterTheSolutionIsUsed) {
  write("B_validator.py", "raise SystemExit(1)");
  EXPECT_TRUE(blamed(judge(), "generator"));
}

TEST_F(LooseFiles, AnInteractorIsUsed) {
  remove("brute.c");
  write("interactor.py", "print(1, 5, flush=True)\nraise SystemExit(0 if input() == '5' else 1)");
  write("B.c", "#include <stdio.h>\nint main(void) { puts(\"6\"); }");
  EXPECT_TRUE(failed_with(judge(), "wrong_answer"));
  EXPECT_TRUE(passed(judge({"--interactor", "none"})));
}

TEST_F(LooseFiles, AStatementMayBeNamedAfterTheSolutionButAnInputIsNone) {
  remove("gen.c");
  write("B.txt", "2\n3 4\n");
  EXPECT_TRUE(refused(stress({"run"}), {"paste the statement"}));
  write("B.txt", "n\na[n]\n1 <= n <= 5\n0 <= a <= 9\n");
  const Reply reply = judge();
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(shell(reply.at("/failure/repro")).status, 1);
}

TEST_F(LooseFiles, PlainNamesAreNotTakenAmongSeveralProblems) {
  write("A.c", summing());
  EXPECT_TRUE(refused(stress({"run", "B.c"}), {"A.c", "--gen gen.c --brute brute.c", "B_gen.c"}));
  const Reply named = judge({"B.c", "brute.c", "gen.c"});
  ASSERT_TRUE(failed_with(named, "wrong_answer"));
  EXPECT_EQ(shell(named.at("/failure/repro")).status, 1);
  rename("brute.c", "B_brute.c");
  write("gen.c", "another problem's");
  write("B.txt", "n\na[n]\n1 <= n <= 5\n0 <= a <= 9\n");
  EXPECT_TRUE(failed_with(judge({"B.c"}), "wrong_answer"));
  remove("gen.c");
  rename("B.txt", "statement.txt");
  EXPECT_TRUE(refused(stress({"run", "B.c"}), {"--statement statement.txt"}));
  write("B_gen.py", "print(1, 5)");
  write("statement.txt", "Sample Input 1\n\n1 1\n\nSample Output 1\n\nYES\n");
  EXPECT_TRUE(passed(judge({"B.c", "--brute", "B.c"})));
}

TEST_F(LooseFiles, AStatementThatIsNotUtf8IsToldSo) {
  remove("gen.c");
  // Shift JIS, and UTF-16 without its mark.
  for (const std::string& text : {std::string("n\n1 \x81\x85 n \x81\x85 9\n"), std::string("n\0\n\0", 4)}) {
    write("statement.txt", text);
    EXPECT_TRUE(refused(stress({"run"}), {"statement.txt:", "not UTF-8"}));
    EXPECT_TRUE(refused(stress({"describe"}), {"statement.txt:", "not UTF-8"}));
  }
}

TEST_F(LooseFiles, AnAnswerWinsOverTheSolutionsOldOutput) {
  write("sum1.in", "1\n5\n");
  write("sum1.out", "6\n");
  write("sum1.ans", "5\n");
  EXPECT_TRUE(failed_with(judge({"--gen", "none", "--brute", "none"}), "wrong_answer"));
}

TEST_F(LooseFiles, ASecondAttemptDoesNotTakeTheSamplesWithItsNumber) {
  write("B2.c", summing("sum++;"));
  for (const auto& [input, answer] : {std::pair{"B_input2.txt", "B_output2.txt"}, {"B_2.in", "B_2.ans"}}) {
    write(input, "1\n5\n");
    write(answer, "5\n");
    EXPECT_TRUE(failed_with(judge({"B.c", "--gen", "none"}), "wrong_answer")) << input;
    remove(input);
  }
  write("B2_input0.txt", "1\n5\n");
  EXPECT_TRUE(failed_with(judge({"B2.c", "--gen", "none"}), "wrong_answer"));
  EXPECT_TRUE(refused(stress({"run", "B.c", "--gen", "none"}), {"no generator or sample"}));
}

TEST_F(LooseFiles, ASampleWithoutAnOutputIsJudgedByTheReferenceAndHidesNoOther) {
  write("B_input0.txt", "1\n5\n");
  EXPECT_TRUE(failed_with(judge({"--gen", "none"}), "wrong_answer"));
  write("B_output0.txt", "");
  write("test/1.in", "1\n7\n");
  write("test/1.out", "7\n");
  const Reply reply = judge({"--gen", "none", "--brute", "none"});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(read(reply.at("/failure/input")), "1\n7\n");
}

TEST_F(LooseFiles, ASampleThatTheSolutionPassesExposesAWrongReference) {
  write("B.c", summing());
  write("brute.c", summing("sum++;"));
  write("test/1.in", "1\n7\n");
  write("test/1.out", "7\n");
  const Reply reply = judge();
  ASSERT_TRUE(blamed(reply, "brute"));
  EXPECT_EQ(shell(reply.at("/failure/repro")).status, 2);
  write("brute.c", summing("if (sum == 7777) abort();"));
  write("test/1.in", "1\n7777\n");
  write("test/1.out", "7777\n");
  EXPECT_TRUE(passed(judge())) << "one that is merely beyond the reference";
}

TEST_F(LooseFiles, CphsCheckerJudgesEvenAfterTheFolderHasMoved) {
  write_cph_file(".cph/.B.c_1.prob", "/gone/B.c", R"(, "customCheckerPath": "/gone/more.py")");
  EXPECT_TRUE(refused(stress({"run", "B.c"}), {"/gone/more.py", "--checker none"}));
  write("more.py", kAcceptsMore);
  EXPECT_TRUE(passed(judge({"B.c"})));
  EXPECT_TRUE(failed_with(judge({"B.c", "--checker", "none"}), "wrong_answer"));
}

TEST_F(LooseFiles, CphsLimitsLieBelowTheSettings) {
  write("B.c",
        summing("static volatile char big[64 << 20]; for (int i = 0; i < 64 << 20; i += 4096) big[i] = 1;"));
  write_cph_file("saved/.B.c_1.prob", path("B.c"), R"(, "timeLimit": 9000, "memoryLimit": 32)");
  const Reply reply = judge({"--samples", "saved"});
  ASSERT_TRUE(failed_with(reply, "memory_limit"));
  EXPECT_THAT(reply.at("/failure/repro"), HasSubstr("--time-limit 9000ms"));
  EXPECT_EQ(shell(reply.at("/failure/repro")).status, 1);
  rename("saved", ".cph");
  EXPECT_TRUE(failed_with(judge(), "memory_limit"));
  EXPECT_TRUE(passed(judge({"--memory-limit", "256M"})));
  write_cph_file(".cph/.B.c_1.prob", path("B.c"), R"(, "memoryLimit": 32, "local": true)");
  EXPECT_TRUE(passed(judge()));
}

TEST_F(LooseFiles, CphsFilesForANamesakeElsewhereAreLeftAlone) {
  write("old/B.c", summing());
  write_cph_file(".cph/.B.c_1.prob", path("old/B.c"));
  EXPECT_TRUE(refused(stress({"run", "--gen", "none"}), {"no generator or sample"}));
  write_cph_file("saved/.B.c_2.prob", "/gone/B.c");
  EXPECT_TRUE(refused(stress({"run", "--samples", "saved"}), {"no cases for this solution"}));
  write_cph_file("saved/.B.c_0.prob", path("B.c"));
  write("saved/.B.c_3.prob", R"({"tests": [{"input": "1\n5", "output": "6"}], "srcPath": "/gone/B.c"})");
  EXPECT_TRUE(failed_with(judge({"--samples", "saved", "--gen", "none", "--brute", "none"}), "wrong_answer"));
}

TEST_F(LooseFiles, TheLastFailureIsThatOfTheNamedProblem) {
  rename("brute.c", "B_brute.c");
  rename("gen.c", "B_gen.c");
  write("C.c", summing("sum--;"));
  write("C_1.in", "1\n500\n");
  write("C_1.out", "500\n");
  const Reply first = judge({"B.c"});
  ASSERT_TRUE(failed_with(first, "wrong_answer"));
  EXPECT_TRUE(refused(stress({"repro", "C.c"}), {"of other problems", "stress run C.c"}));
  ASSERT_TRUE(failed_with(judge({"C.c"}), "wrong_answer"));
  const Reply again = stress({"repro", "B.c", "--json"});
  ASSERT_TRUE(failed_with(again, "wrong_answer"));
  EXPECT_EQ(read(again.at("/failure/input")), read(first.at("/failure/input")));
}

TEST_F(LooseFiles, AFileNamesTheProblemWhoseInputsAreShown) {
  remove("gen.c");
  write("C.c", summing());
  write("B_statement.txt", "n\n7 <= n <= 7\n");
  write("C_statement.txt", "k\n8 <= k <= 8\n");
  EXPECT_THAT(stress({"describe", "B.c"}).out, HasSubstr("7 <= n <= 7"));
  EXPECT_THAT(stress({"describe", "C_statement.txt"}).out, HasSubstr("8 <= k <= 8"));
  EXPECT_EQ(stress({"gen", "C.c", "--seed", "1"}).out, "8\n");
  EXPECT_TRUE(refused(stress({"describe", "B.c", "--solution", "C.c"}), {"pass only one"}));
}

TEST_F(LooseFiles, ProgramsMayEachUseFilesOfTheirOwn) {
  const auto using_files = [](const std::string& stem, const std::string& twist = "") {
    return "#include <stdio.h>\n__attribute__((constructor)) void files(void) { freopen(\"" + stem +
           ".in\", \"r\", stdin); freopen(\"" + stem + ".out\", \"w\", stdout); }\n" + summing(twist);
  };
  write("brute.c", using_files("slow"));
  write("B.c", using_files("fast"));
  EXPECT_THAT(judge({"--reads", "slow.in", "--writes", "slow.out"}).at("/failure/message"),
              HasSubstr("--reads slow.in --reads fast.in --writes slow.out --writes fast.out"));
  const Words flags{"--reads",  "slow.in",  "--reads",  "fast.in",
                    "--writes", "slow.out", "--writes", "fast.out"};
  EXPECT_TRUE(passed(judge(flags)));
  write("B.c", using_files("fast", "sum++;"));
  EXPECT_TRUE(failed_with(judge(flags), "wrong_answer"));
}

}  // namespace
}  // namespace stress::test
