#include "sandbox.hpp"

namespace stress::test {
namespace {

class Failures : public Sandbox {
 protected:
  void SetUp() override {
    program("sol.c", summing("if (n == 3) sum++;"));
    found_ = run();
    ASSERT_TRUE(failed_with(found_, "wrong_answer"));
  }

  // The new one never prints a failing input.
  void change_generator() const {
    program("gen.c", "#include <stdio.h>\nint main(int c, char** v) { printf(\"2 0 %s\\n\", v[1]); }");
  }

  Reply found_;
};

TEST_F(Failures, AreHiddenFromGit) { EXPECT_EQ(read(".stress/.gitignore"), "*\n"); }

TEST_F(Failures, AreReplayedFirstUntilMended) {
  const Reply again = run({"--iters", "1"});
  ASSERT_TRUE(failed_with(again, "wrong_answer"));
  EXPECT_EQ(again.at("/failure/origin"), "replayed");
  EXPECT_NE(run({"--no-replay"}).at("/failure/origin"), "replayed");
  program("sol.c", summing());
  EXPECT_TRUE(passed(run()));
}

TEST_F(Failures, AreReplayedAgainstAFreshAnswer) {
  program("brute.c", read("sol.c"));
  EXPECT_TRUE(passed(run()));
}

TEST_F(Failures, AreNotReplayedForAnotherGeneratorUnlessValid) {
  change_generator();
  EXPECT_TRUE(passed(run()));
  write("valid.c", summing());
  EXPECT_TRUE(failed_with(run({"--validator", "valid.c"}), "wrong_answer"));
}

TEST_F(Failures, NeverOverwriteOneAnother) {
  const std::string actual = read(found_.at("/failure/actual"));
  program("sol.c", summing("if (n == 3) sum += 2;"));
  const Reply second = run();
  ASSERT_TRUE(failed_with(second, "wrong_answer"));
  EXPECT_NE(read(second.at("/failure/actual")), actual);
  EXPECT_EQ(read(found_.at("/failure/actual")), actual);
}

TEST_F(Failures, ThePrintedCommandReproducesThemWithItsFlags) {
  write("it's spaced.c", summing("putchar(' ');"));
  const Reply strict = run({"--solution", "it's spaced.c", "--compare", "exact"});
  ASSERT_TRUE(failed_with(strict, "wrong_answer"));
  EXPECT_TRUE(failed_with(shell(strict.at("/failure/repro") + " --json"), "wrong_answer"));
}

TEST_F(Failures, BareReproTakesTheLastOne) {
  write("crashing.c", summing("abort();"));
  EXPECT_TRUE(failed_with(stress({"repro", "--json"}), "wrong_answer"));
  ASSERT_TRUE(failed_with(run({"--solution", "crashing.c"}), "runtime_error"));
  EXPECT_TRUE(failed_with(stress({"repro", "--json"}), "runtime_error"));
  write("crashing.c", summing());
  EXPECT_TRUE(passed(stress({"repro", "--json"})));
}

TEST_F(Failures, ReproBySeedOffersTheSavedInputOnceTheGeneratorHasChanged) {
  const Words repro{"repro", "--json", "--seed", found_.at("/failure/seed")};
  const Reply before = stress(repro);
  EXPECT_TRUE(failed_with(before, "wrong_answer"));
  EXPECT_THAT(before.at("/warnings"), Not(HasSubstr("different input")));
  change_generator();
  EXPECT_THAT(stress(repro).at("/warnings"), AllOf(HasSubstr("different input"), HasSubstr("--input")));
}

TEST_F(Failures, SaveAsMakesAStoredCaseAndReplacesNone) {
  EXPECT_EQ(stress({"repro", "--save-as", "three"}).status, 1);
  EXPECT_EQ(read("cases/three.in"), read(found_.at("/failure/input")));
  EXPECT_EQ(read("cases/three.out"), read(found_.at("/failure/expected")));
  EXPECT_EQ(run().at("/failure/origin"), "stored");
  EXPECT_TRUE(refused(stress({"repro", "--save-as", "three"}), {"exists already"}));
}

TEST_F(Failures, CleanKeepsThemUnlessAsked) {
  EXPECT_NE(stress({"clean", "--json"}).at("/freed_bytes"), "0");
  EXPECT_TRUE(exists(found_.at("/failure/input")));
  EXPECT_EQ(stress({"clean", "--failures"}).status, 0);
  EXPECT_FALSE(exists(found_.at("/failure/input")));
  EXPECT_TRUE(refused(stress({"repro"}), {"no failure is saved"}));
}

TEST_F(Failures, AreNotReplayedOnceAPythonGeneratorsModuleHasChanged) {
  program("gen.py", "import random\nfrom parts import limits\nprint(1, random.randint(1, limits.HIGHEST))");
  EXPECT_TRUE(blamed(run(), "generator"));
  write("parts/limits.py", "HIGHEST = 100");
  program("sol.c", summing("if (sum > 50) sum++;"));
  EXPECT_TRUE(failed_with(run(), "wrong_answer"));
  write("parts/limits.py", "HIGHEST = 50");
  EXPECT_TRUE(passed(run({"--iters", "30"})));
}

}  // namespace
}  // namespace stress::test
