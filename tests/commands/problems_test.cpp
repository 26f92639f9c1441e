#include "sandbox.hpp"

namespace stress::test {
namespace {

using TestCommand = Sandbox;

TEST_F(TestCommand, HoldsEachVariantToItsExpectedVerdict) {
  make_workspace("sum");
  write("problems/sum/problem.toml", "[variant.hasty]\nexpect = 'wrong_answer'\n");
  write("solutions/sum.hasty.c", summing("sum++;"));
  EXPECT_TRUE(passed(stress({"test", "--json"})));
  EXPECT_FALSE(exists(".stress"));
  write("solutions/sum.hasty.c", summing());
  const Reply reply = stress({"test", "--json"});
  EXPECT_EQ(reply.status, 1) << reply;
  EXPECT_EQ(reply.at("/checks/1/status"), "failed");
}

TEST_F(TestCommand, RejectedMeansAnyFailure) {
  make_workspace("sum");
  write("problems/sum/problem.toml", "[variant.a]\nexpect = 'rejected'\n[variant.b]\nexpect = 'rejected'\n");
  write("solutions/sum.a.c", summing("sum++;"));
  write("solutions/sum.b.c", summing("abort();"));
  EXPECT_TRUE(passed(stress({"test", "--json", "--iters", "5"})));
  write("solutions/sum.b.c", summing());
  const Reply reply = stress({"test", "--full", "--json", "--iters", "5"});
  EXPECT_EQ(reply.at("/checks/2/status"), "failed");
  EXPECT_EQ(reply.at("/checks/2/expected/4"), "output_limit");
}

TEST_F(TestCommand, TheMatrixJudgesEverySolutionOnEveryStoredCase) {
  make_workspace("sum");
  write("problems/sum/problem.toml",
        "[variant.a]\nexpect = 'wrong_answer'\n[variant.b]\nexpect = 'rejected'\n");
  write("solutions/sum.a.c", summing("if (n == 3) abort(); sum += n == 1;"));
  write("solutions/sum.b.c", summing("sum += n != 2;"));
  const Words command{"test", "--matrix", "--json", "--iters", "50"};
  EXPECT_THAT(stress(command).at("/warnings"), HasSubstr("no stored cases"));
  write("problems/sum/cases/1.in", "1\n5\n");
  write("problems/sum/cases/2.in", "2\n5 5\n");
  write("problems/sum/cases/3.in", "3\n5 5 5\n");
  const Reply reply = stress(command);
  EXPECT_TRUE(passed(reply));  // a solution's verdict is still that of its first failure
  EXPECT_EQ(reply.at("/matrix/2/case"), "problems/sum/cases/3.in");
  EXPECT_EQ(reply.at("/matrix/2/verdicts/a"), "runtime_error");
  EXPECT_THAT(stress({"test", "--matrix", "--iters", "5"}).out, HasSubstr("case       sum  a    b\n"
                                                                          "1.in       .    WA   WA\n"
                                                                          "2.in       .    .    .\n"
                                                                          "3.in       .    RTE  WA\n"
                                                                          "killed by  0    2    2\n"));
}

class BundledProblem : public Sandbox, public testing::WithParamInterface<std::string> {
 public:
  static Words names() {
    Words found;
    for (const auto& entry : std::filesystem::directory_iterator(repository() / "problems")) {
      if (entry.is_directory()) found.push_back(entry.path().filename());
    }
    return found;
  }

 protected:
  // Every file of the workspace, with the time of its last change.
  static std::map<Path, std::filesystem::file_time_type> snapshot() {
    std::map<Path, std::filesystem::file_time_type> files;
    for (const char* folder : {".stress", "solutions", "brute", "generators", "problems"}) {
      std::error_code absent;
      for (const auto& entry : std::filesystem::recursive_directory_iterator(repository() / folder, absent)) {
        files[entry.path()] = entry.last_write_time();
      }
    }
    return files;
  }
};

TEST_P(BundledProblem, GetsItsExpectedVerdictsAndWritesNothing) {
  set_variable("XDG_CACHE_HOME", lasting_cache());
  enter(repository());
  const auto before = snapshot();
  EXPECT_TRUE(passed(stress({"test", GetParam(), "--json"})));
  EXPECT_TRUE(snapshot() == before);
}

using BundledDraw = Sandbox;

TEST_F(BundledDraw, ShrinksToItsLeastCounterexample) {
  const std::string from = repository().string() + "/";
  for (const char* seed : {"7919", "15838", "23757", "31676"}) {
    const Reply reply = run({"--solution", from + "solutions/draw.priority_queue.cpp", "--brute",
                             from + "brute/draw.cpp", "--gen", from + "generators/draw.cpp", "--seed", seed});
    ASSERT_TRUE(failed_with(reply, "wrong_answer"));
    EXPECT_EQ(read(reply.at("/failure/input")), "4 2 2\n3 4\n2 1\n") << seed;
  }
}

INSTANTIATE_TEST_SUITE_P(Each, BundledProblem, testing::ValuesIn(BundledProblem::names()),
                         [](const auto& problem) { return problem.param; });

}  // namespace
}  // namespace stress::test
