#include "sandbox.hpp"

namespace stress::test {
namespace {

class FailedSample : public Sandbox {
 protected:
  FailedSample() {
    remove("gen.c");
    remove("brute.c");
    write("statement.txt", "n\na[n]\n1 <= n <= 100\n0 <= a <= 1000\n");
    write("cases/1.in", "3\n100 200 300\n");
    write("cases/1.ans", "600\n");
  }
};

TEST_F(FailedSample, IsReportedAtOnceIfNothingCanAnswerASmallerInput) {
  program("sol.c", summing(R"(fputs("x", fopen(")" + path("runs").string() + R"(", "a")); sum++;)"));
  const Reply reply = run();
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_LT(read("runs").size(), 12U);
  EXPECT_THAT(stress({"shrink", "--input", "cases/1.in"}).err, HasSubstr("pass --brute"));
}

TEST_F(FailedSample, IsStillShrunkIfItCrashes) {
  program("sol.c", summing("if (sum >= 7) abort();"));
  const Reply reply = run();
  ASSERT_TRUE(failed_with(reply, "runtime_error"));
  EXPECT_EQ(read(reply.at("/failure/input")), "1\n7\n");
}

}  // namespace
}  // namespace stress::test
