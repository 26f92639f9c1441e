#include <nlohmann/json.hpp>
#include <set>

#include "sandbox.hpp"

namespace stress::test {
namespace {

class Suite : public Sandbox {
 protected:
  Reply suite(Words flags = {}) {
    flags.insert(flags.begin(), {"suite", "--json", "--out", "tests", "--iters", "400", "--seed=1"});
    return stress(flags);
  }

  // The input of the test that was chosen for this purpose.
  [[nodiscard]] std::string chosen_as(const Reply& reply, const std::string& purpose) const {
    const nlohmann::json report = reply.json();
    for (const auto& test : report["tests"]) {
      if (std::ranges::count(test["purposes"].get<Words>(), purpose) > 0)
        return read(test["input"].get<std::string>());
    }
    return "none";
  }
};

TEST_F(Suite, HasMinimalCasesBoundsBranchesAndTheSlowest) {
  remove(kQuickSettings);
  program("sol.c", summing("if (n == 6 && sum % 2 == 1)\nsum += 0 * puts(\"\");"));
  make_workspace("sum");
  remove("generators/sum.c");
  write("problems/sum/statement.md", "n\na[n]\n1 <= n <= 50\n0 <= a <= 99\n");
  write("solutions/sum.pairs.c", summing("sum += n == 2;"));
  write("solutions/sum.crash.c", summing("if (sum > 98) abort();"));
  const Reply reply = suite();
  ASSERT_TRUE(passed(reply));
  EXPECT_EQ(chosen_as(reply, "minimal for pairs"), "2\n0 0\n");
  EXPECT_EQ(chosen_as(reply, "minimal for crash"), "1\n99\n");
  EXPECT_THAT(chosen_as(reply, "n = 50"), testing::StartsWith("50\n"));
  EXPECT_THAT(chosen_as(reply, "a branch"), testing::StartsWith("6\n"));
  EXPECT_NE(chosen_as(reply, "slowest"), "none");
  EXPECT_EQ(reply.at("/tests/0/input"), "tests/01.in");
  EXPECT_EQ(read(reply.at("/tests/0/answer")), "99\n");
  EXPECT_EQ(reply.at("/tests/0/kills"), R"(["crash"])");
  const auto tests = reply.json()["tests"];
  std::set<std::string> inputs;
  for (const auto& test : tests) inputs.insert(read(test["input"].get<std::string>()));
  EXPECT_EQ(inputs.size(), tests.size());
  EXPECT_LE(tests.size(), 7U);
}

TEST_F(Suite, NamesSurvivorsAndOverwritesNothingUnasked) {
  write("wrong.c", summing("sum += n == 3;"));
  const Words both{"--solution", "sol.c", "--solution", "wrong.c", "--layout", "polygon"};
  write("tests/notes.txt", "mine");
  write("tests/77.in", "mine too");
  EXPECT_TRUE(blamed(suite(both), "usage"));
  EXPECT_EQ(read("tests/77.in"), "mine too");

  Words forced = both;
  forced.emplace_back("--force");
  const Reply reply = suite(forced);
  EXPECT_EQ(reply.status, 1) << reply;
  EXPECT_EQ(reply.at("/verdict"), "fail");
  EXPECT_EQ(reply.at("/survivors"), R"(["sol"])");
  EXPECT_THAT(reply.at("/warnings"), HasSubstr("no validator"));
  EXPECT_EQ(read("tests/01"), "3\n0 0 0\n");
  EXPECT_EQ(read("tests/01.a"), "0\n");
  EXPECT_FALSE(exists("tests/77.in"));
  EXPECT_EQ(read("tests/notes.txt"), "mine");
}

TEST_F(Suite, WritesNothingIfTheMainSolutionFails) {
  program("sol.c", summing("sum += n == 3;"));
  make_workspace("sum");
  EXPECT_TRUE(failed_with(suite(), "wrong_answer"));
  EXPECT_FALSE(exists("tests"));
}

TEST_F(Suite, ReportsAMainSolutionThatFailsOnlyOnAChosenTest) {
  program("sol.c", summing("sum += n == 7 && sum == 0;"));
  make_workspace("sum");
  write("solutions/sum.seven.c", summing("sum += n == 7;"));
  const Reply reply = suite({"--no-steer"});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(read(reply.at("/failure/input")), "7\n0 0 0 0 0 0 0\n");
  EXPECT_FALSE(exists("tests"));
}

TEST_F(Suite, LeavesNumberedFoldersAndKeepsTheOldTestsIfItCannotWrite) {
  write("sol.c", summing("sum += n == 3;"));
  write("tests/01/x.in", "1\n3\n");
  write("tests/01.a", "old");
  write("tests/02.in", "1\n4\n");
  EXPECT_TRUE(blamed(suite({"--force", "--layout", "polygon"}), "system"));
  EXPECT_EQ(read("tests/01.a"), "old");
  EXPECT_EQ(read("tests/02.in"), "1\n4\n");
  EXPECT_EQ(shell("ls -A tests").out, "01\n01.a\n02.in\n");

  ASSERT_TRUE(passed(suite({"--force", "--samples", "none"})));
  EXPECT_EQ(read("tests/01/x.in"), "1\n3\n");
  EXPECT_EQ(read("tests/01.in"), "3\n0 0 0\n");
  EXPECT_FALSE(exists("tests/01.a"));
}

TEST_F(Suite, BeginsWithTheSamplesAndEndsEveryLine) {
  program("gen.c",
          "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { printf(\"1 %d\", rand() % 9); }");
  program("brute.c", summing("printf(\"%d\", (int)sum); return 0;"));
  program("sol.c", summing("sum += sum == 7;"));
  write("cases/1.in", "3\n10 20 30");
  write("cases/1.ans", "60");
  const Reply reply = suite();
  ASSERT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/tests/0/purposes/0"), "sample");
  EXPECT_EQ(read("tests/01.in") + read("tests/01.ans"), "3\n10 20 30\n60\n");
  EXPECT_EQ(read("tests/02.in") + read("tests/02.ans"), "1 7\n7\n");
}

TEST_F(Suite, AsksNoReferenceAgainForAnAnswerThatTheMainSolutionGave) {
  make_workspace("sum");
  remove("generators/sum.c");
  write("problems/sum/statement.md", "n\na[n]\n1 <= n <= 2000\n0 <= a <= 9\n");
  write("brute/sum.c", summing("if (n == 2000) abort();"));
  write("solutions/sum.a.c", summing("sum++;"));
  write("solutions/sum.b.c", summing("sum--;"));
  const Reply reply = suite();
  ASSERT_TRUE(passed(reply));
  EXPECT_THAT(chosen_as(reply, "n = 2000"), testing::StartsWith("2000\n"));
}

}  // namespace
}  // namespace stress::test
