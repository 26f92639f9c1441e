#include "sandbox.hpp"

namespace stress::test {
namespace {

using Search = Sandbox;
using WeakRuns = Sandbox;

TEST_F(Search, ASeedGivesTheSameFailureWhateverTheJobs) {
  program("sol.c", summing("if (sum % 61 == 60) sum = 0;"));
  const Reply alone = run({"--seed", "11", "--iters", "5000", "--jobs", "1"});
  ASSERT_TRUE(failed_with(alone, "wrong_answer"));
  for (const char* jobs : {"2", "7"}) {
    const Reply together = run({"--seed", "11", "--iters", "5000", "--jobs", jobs});
    EXPECT_EQ(together.at("/failure/seed"), alone.at("/failure/seed")) << jobs;
  }
  const std::string seed = alone.at("/failure/seed");
  EXPECT_EQ(run({"--seed", seed, "--iters", "1"}).at("/failure/seed"), seed);
}

TEST_F(Search, StartsAtAFreshSeedUnlessTheEnvironmentNamesOne) {
  write("cases/1.in", "1\n5\n");
  set_variable("STRESS_SEED", "77");
  const Reply fixed = run({"--iters=3"});
  EXPECT_EQ(fixed.at("/seed"), "77");
  EXPECT_EQ(fixed.at("/cases"), "4") << "unlike --seed, it skips no stored case";
  EXPECT_EQ(run({"--iters=3", "--seed=5"}).at("/seed"), "5");
  set_variable("STRESS_SEED", "lucky");
  EXPECT_TRUE(refused(stress({"run"}), {"STRESS_SEED", "'lucky'"}));
  set_variable("STRESS_SEED", "");
  EXPECT_NE(run({"--iters=3"}).at("/seed"), run({"--iters=3"}).at("/seed"));
}

TEST_F(Search, GenPrintsWhatTheGeneratorPrintsByHand) {
  const Reply by_hand = shell("gcc gen.c -o by_hand && ./by_hand 42");
  ASSERT_EQ(by_hand.status, 0) << by_hand;
  EXPECT_EQ(stress({"gen", "--seed", "42"}).out, by_hand.out);
}

TEST_F(Search, TheSeedGoesLastUnlessItIsPlaced) {
  program("gen.c", "#include <stdio.h>\nint main(int c, char** v) { while (*++v) puts(*v); }");
  EXPECT_EQ(stress({"gen", "--seed", "5", "--gen-args", "'a b' c"}).out, "a b\nc\n5\n");
  EXPECT_EQ(stress({"gen", "--seed", "5", "--gen-args", "{seed} c"}).out, "5\nc\n");
}

TEST_F(Search, EachSolutionGetsItsOwnVerdict) {
  write("wrong.c", summing("if (n == 2) sum++;"));
  write("crashing.c", summing("if (n == 5) abort();"));
  const Reply reply = run({"--solution", "wrong.c", "--solution", "sol.c", "--solution", "crashing.c"});
  EXPECT_EQ(reply.status, 1) << reply;
  EXPECT_EQ(reply.at("/solutions/0/verdict"), "wrong_answer");
  EXPECT_EQ(reply.at("/solutions/1/verdict"), "pass");
  EXPECT_EQ(reply.at("/solutions/2/verdict"), "runtime_error");
}

TEST_F(Search, SolutionsShareOneReferenceRunACase) {
  program("brute.c", summing("fputc('.', fopen(\"" + path("runs").string() + "\", \"a\"));"));
  write("other.c", summing());
  ASSERT_TRUE(
      passed(run({"--solution", "sol.c", "--solution", "other.c", "--engine", "spawn", "--iters", "30"})));
  EXPECT_EQ(read("runs").size(), 30U);
}

TEST_F(Search, AWorkspaceIsFoundFromAFolderInsideIt) {
  make_workspace("sum");
  write("solutions/sum.hasty.c", summing("sum++;"));
  enter("generators");
  EXPECT_TRUE(passed(run({"sum"})));
  EXPECT_TRUE(failed_with(run({"sum", "--solution", "hasty"}), "wrong_answer"));
  EXPECT_TRUE(exists(".stress"));
}

TEST_F(Search, FlagsOverrideTheProblemFile) {
  write("problem.toml", "iters = 7\n");
  EXPECT_EQ(stress({"run", "--json"}).at("/cases"), "7");
  EXPECT_EQ(run({"--iters", "9"}).at("/cases"), "9");
}

TEST_F(WeakRuns, AConstantGeneratorIsCalledOut) {
  program("gen.c", "#include <stdio.h>\nint main(void) { puts(\"2 4 5\"); }");
  const Reply reply = run();
  EXPECT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/distinct"), "1");
  EXPECT_THAT(reply.at("/warnings"), HasSubstr("every seed gave the same input"));
}

TEST_F(WeakRuns, SoIsAConstantAnswer) {
  program("sol.c", summing("sum = -1;"));
  program("brute.c", summing("sum = -1;"));
  EXPECT_THAT(run().at("/warnings"), HasSubstr("the same answer"));
}

TEST_F(WeakRuns, SoIsATestCountThatIsAlwaysOne) {
  program("gen.c", "#include <stdio.h>\nint main(int c, char** v) { printf(\"1\\n%s\\n\", v[1]); }");
  EXPECT_THAT(run().at("/warnings"), HasSubstr("test count"));
}

TEST_F(WeakRuns, SoIsAMissingReference) {
  remove("brute.c");
  EXPECT_THAT(run().at("/warnings"), HasSubstr("no reference"));
}

}  // namespace
}  // namespace stress::test
