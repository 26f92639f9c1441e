#include "sandbox.hpp"

namespace stress::test {
namespace {

using FalsePass = Sandbox;

TEST_F(FalsePass, IsFlaggedWhenALooseCheckerIsNotUsed) {
  write("checker.c", "int main(void) { return 1; }");
  EXPECT_THAT(run().at("/warnings"), HasSubstr("checker.c is not used"));
}

TEST_F(FalsePass, IsFlaggedWhenStoredCasesHaveNoAnswers) {
  remove("gen.c");
  remove("brute.c");
  write("cases/1.in", "1\n5\n");
  EXPECT_THAT(run().at("/warnings"), HasSubstr("answers were not judged"));
}

TEST_F(FalsePass, IsNotGivenToAHangThatComesAndGoes) {
  // The file outside the program's folder makes every other run hang.
  const std::string mark = "\"" + path("mark").string() + "\"";
  program("sol.c", summing("if (remove(" + mark + ") != 0) { fclose(fopen(" + mark +
                           ", \"w\")); for (volatile int i;; i++) {} }"));
  const Reply reply = run({"--time-limit", "300ms", "--jobs", "1"});
  ASSERT_TRUE(failed_with(reply, "time_limit"));
  EXPECT_EQ(reply.at("/failure/flaky"), "true");
}

TEST_F(FalsePass, IsNotEarnedByAFileLeftFromAnEarlierCase) {
  program("sol.c", summing(R"(if (fopen("left", "r")) sum++; fclose(fopen("left", "w"));)"));
  const Reply reply = run({"--engine", "fork"});
  EXPECT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/engines/solution"), "fork");
}

TEST_F(FalsePass, IsNotGivenByAnInteractorWhoseThreadCrashes) {
  write("talk.py", "import threading\nthreading.Thread(target=lambda: 1 // 0).start()");
  program("sol.c", "int main(void) { return 0; }");
  EXPECT_TRUE(blamed(run({"--interactor", "talk.py", "--brute", "none", "--iters", "3"}), "interactor"));
}

TEST_F(FalsePass, IsFlaggedByTestWhenThereIsNoReference) {
  remove("brute.c");
  EXPECT_THAT(stress({"test", "--json"}).at("/warnings"), HasSubstr("answers were not judged"));
}

TEST_F(FalsePass, IsNotGivenToAProfileWithoutAGenerator) {
  write("problem.toml", "[profile.max]\niters = 1\n");
  write("cases/1.in", "1\n5\n");
  EXPECT_TRUE(refused(stress({"test", "--profile", "max", "--gen", "none"}), {"no generator"}));
  EXPECT_THAT(stress({"test", "--full", "--gen", "none", "--json"}).at("/warnings"),
              HasSubstr("max was not run"));
}

}  // namespace
}  // namespace stress::test
