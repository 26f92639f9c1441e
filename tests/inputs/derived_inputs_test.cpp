#include "sandbox.hpp"

namespace stress::test {
namespace {

// A problem with one sample and no generator.
class OnlySamples : public Sandbox {
 protected:
  OnlySamples() {
    remove("gen.c");
    write("cases/1.in", "5\n3 1 4 1 7\n");
  }
};

TEST_F(OnlySamples, AreJudgedAloneAndAGuessIsOffered) {
  const Reply reply = run();
  EXPECT_EQ(reply.at("/cases"), "1");
  EXPECT_EQ(reply.at("/inputs/source"), "null");
  EXPECT_THAT(reply.at("/warnings"), HasSubstr("--guess"));
}

TEST_F(OnlySamples, AGuessedFindingIsUndecidedAndShownWithItsGuess) {
  program("sol.c", summing("sum += n == 3;"));
  const Reply reply = run({"--guess"});
  ASSERT_TRUE(suspected(reply, "wrong_answer"));
  EXPECT_EQ(reply.at("/failure/validated"), "false");
  EXPECT_EQ(reply.at("/inputs/source"), "guess");
  EXPECT_THAT(stress({"run", "--guess"}).out, AllOf(HasSubstr("from a guess"), HasSubstr("a[n]")));
  EXPECT_THAT(stress({"repro"}).out, HasSubstr("from a guess"));
}

TEST_F(OnlySamples, ADescribedGuessIsAStatement) {
  write("format.txt", stress({"describe", "--guess"}).out);
  EXPECT_TRUE(passed(run({"--statement=format.txt"})));
  remove("cases");
  EXPECT_TRUE(refused(stress({"describe", "--guess"}), {"needs a sample"}));
}

TEST_F(OnlySamples, AValidatorThatCannotBeRunBackwardsSaysWhy) {
  write("testlib.h", "inline int only_in_this_header() { return 0; }\n");
  write("valid.cpp", "#include \"testlib.h\"\nint main() { return only_in_this_header(); }\n");
  EXPECT_THAT(run({"--validator=valid.cpp"}).at("/warnings"), HasSubstr("cannot be run backwards"));
  remove("cases");
  EXPECT_TRUE(refused(stress({"run", "--validator=valid.cpp"}), {"cannot be run backwards"}));
}

}  // namespace
}  // namespace stress::test
