#include "sandbox.hpp"

namespace stress::test {
namespace {

// Samples where other tools leave them. The solution is wrong only where the generator never goes.
class Samples : public Sandbox {
 protected:
  Samples() {
    remove("sol.c");
    write("B.c", summing("sum += sum == 7777;"));
  }

  void write_pair(const std::string& input, const std::string& answer, const std::string& sum = "7777") {
    write(input, "1\n" + sum + "\n");
    write(answer, sum + "\n");
  }

  Reply judge(Words flags = {}) {
    flags.insert(flags.end(), {"--no-replay", "--iters", "5"});
    return run(flags);
  }

  // Without a reference, only the stored answer can fail the solution again.
  void expect_failure_that_recurs(const Words& flags = {}) {
    const Reply reply = judge(flags);
    ASSERT_TRUE(failed_with(reply, "wrong_answer"));
    EXPECT_EQ(shell(reply.at("/failure/repro") + " --brute none").status, 1);
  }
};

TEST_F(Samples, AreFoundInTheLayoutsOfTools) {
  for (const auto& [input, answer] : {std::pair{"test/sample-1.in", "test/sample-1.out"},
                                      {"B_input0.txt", "B_output0.txt"},
                                      {"in1.txt", "ans1.txt"},
                                      {"tests/in/a.txt", "tests/out/a.txt"}}) {
    SCOPED_TRACE(input);
    write_pair(input, answer);
    expect_failure_that_recurs();
    EXPECT_TRUE(passed(judge({"--samples", "none"})));
    remove(input);
    remove(answer);
  }
}

TEST_F(Samples, AreReadFromTheFileThatCphKeepsForTheSolution) {
  write(".cph/.A.c_0a.prob", R"({"tests": [{"input": "1\n1\n", "output": "wrong", "id": 1}]})");
  write(".cph/.B.c_1b.prob",
        R"({"tests": [{"input": "1\r\n2", "output": ""}, {"input": "1\n7777", "output": "7777"}]})");
  expect_failure_that_recurs();
  write(".cph/.B.c_1b.prob", "{");
  EXPECT_THAT(judge().at("/warnings"), HasSubstr("is not as CPH writes it"));
  EXPECT_TRUE(refused(stress({"run", "--samples", ".cph"}), {"is not as CPH writes it"}));
}

TEST_F(Samples, AreReadFromTheSingleFileOfCompetiTest) {
  const std::string test =
      "\x82\xa5input\xa7"
      "1\n7777\n\xa6output\xa4"
      "7777";
  for (const std::string& table : {std::string("\x81\0", 2) + test, "\x91" + test}) {
    write("B.testcases", table);
    expect_failure_that_recurs();
  }
  write("B.testcases", std::string(1 << 20, '\x91'));
  EXPECT_THAT(judge().at("/warnings"), HasSubstr("is not as CompetiTest writes it"));
}

TEST_F(Samples, AreReadFromAZip) {
  if (lacks("zip")) GTEST_SKIP() << "there is no zip";
  write_pair("pack/my data/01", "pack/my data/01.a");
  write("pack/__MACOSX/._01.in", "rubbish");
  ASSERT_EQ(
      shell("zip -qr all.zip pack && zip -qr -P word locked.zip pack && head -c 99 all.zip > cut.zip").status,
      0);
  expect_failure_that_recurs({"--samples", "all.zip"});
  EXPECT_EQ(stress({"repro", "--input", "all.zip/pack/my data/01", "--brute", "none"}).status, 1);
  EXPECT_TRUE(refused(stress({"run", "--samples", "locked.zip"}), {"password"}));
  EXPECT_TRUE(refused(stress({"run", "--samples", "cut.zip"}), {"damaged"}));
}

TEST_F(Samples, OfAnotherProblemFailNobody) {
  write("input.txt", "1\n1\n");
  write("output.txt", "stale\n");
  EXPECT_EQ(judge({"--brute", "none"}).status, 0);
  write("test/1.in", "1\n1\n");
  write("test/1.out", "YES\n");
  const Reply vetted = judge();
  EXPECT_TRUE(passed(vetted));
  EXPECT_THAT(vetted.at("/warnings"), HasSubstr("test/1.in was left out"));
  EXPECT_TRUE(blamed(judge({"--samples", "test"}), "brute"));
  write("A.c", summing());
  write_pair("A_input0.txt", "A_output0.txt");
  const Reply unvetted = judge({"B.c", "gen.c", "--brute", "none"});
  EXPECT_TRUE(passed(unvetted));
  EXPECT_THAT(unvetted.at("/warnings"), HasSubstr("--samples test"));
}

TEST_F(Samples, ElsewhereAreOfferedWhenThereIsNothingToJudge) {
  write_pair("round 1/sum.1.in", "round 1/sum.1.out");
  remove("gen.c");
  EXPECT_TRUE(refused(stress({"run"}), {"no generator or sample for B.c", "--samples 'round 1'"}));
}

TEST_F(Samples, EachGetALineWhenOneFails) {
  write_pair("in1", "out1", "5");
  write_pair("in2", "out2");
  write_pair("in3", "out3", "6");
  EXPECT_THAT(stress({"run"}).out,
              testing::ContainsRegex("in1 +pass.*\nin2 +wrong answer.*got 7778\nin3 +pass"));
  EXPECT_EQ(judge().at("/solutions/0/samples/2/verdict"), "pass");
}

}  // namespace
}  // namespace stress::test
