#include "sandbox.hpp"

namespace stress::test {
namespace {

// What a hacker would try: inputs that chance does not draw.
class Depth : public Sandbox {
 protected:
  Depth() { remove("gen.c"); }

  Reply hack(const std::string& format, Words flags = {}) {
    flags.insert(flags.end(), {"--iters=30", "--no-shrink", "--input-format", format});
    return run(flags);
  }
};

std::string comparing_by_hash(const std::string& step) {
  return R"(#include <stdio.h>
    char s[3000];
    unsigned long hash(void) {
      unsigned long h = 0;
      scanf("%s", s);
      for (char* c = s; *c; c++) h = )" +
         step + R"(;
      return h;
    }
    int main(void) { scanf("%*d"); printf("%d\n", hash() == hash()); })";
}

TEST_F(Depth, AKnownAttackIsNamedWithItsCure) {
  const std::string two_strings =
      "n; s; t; 1 <= n <= 2000; s is a string of a-z; t is a string of a-z; |s| = n; |t| = n";
  program("brute.c", R"(#include <stdio.h>
    #include <string.h>
    char s[3000], t[3000];
    int main(void) { scanf("%*d %s %s", s, t); printf("%d\n", !strcmp(s, t)); })");
  program("sol.c", comparing_by_hash("h * 131 + *c"));
  Reply reply = hack(two_strings);
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_THAT(reply.at("/failure/diagnosis"), HasSubstr("Thue-Morse"));
  EXPECT_THAT(reply.at("/failure/diagnosis"), HasSubstr("2^61 - 1"));
  EXPECT_TRUE(passed(hack(two_strings, {"--no-attacks", "--no-replay"})));

  program("sol.c", comparing_by_hash("(h * 131 + *c) % 1000000007"));
  reply = hack(two_strings);
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_THAT(reply.at("/failure/diagnosis"), HasSubstr("birthday"));
}

TEST_F(Depth, ACrashBetweenSizesIsNotHiddenByTheFullSize) {
  program("brute.c", summing("if (n > 20) abort();"));
  program("sol.c", summing("for (volatile int spin = n > 20000; spin;) {} if (n > 5000) abort();"));
  EXPECT_TRUE(failed_with(hack("n; a[n]; 1 <= n <= 40000; 0 <= a <= 9"), "runtime_error"));
}

TEST_F(Depth, AConstantOfTheSourceIsDrawn) {
  program("sol.c", summing("if (sum == 738291465) sum++;"));
  const Reply reply = run({"--iters=3000", "--no-guided", "--no-shrink", "--input-format",
                           "n; a[n]; 1 <= n <= 2; 0 <= a <= 1e9"});
  EXPECT_TRUE(failed_with(reply, "wrong_answer"));
}

TEST_F(Depth, APassSaysHowTheTimeGrew) {
  const Reply reply = hack("n; a[n]; 1 <= n <= 2000; 0 <= a <= 9");
  ASSERT_TRUE(passed(reply));
  EXPECT_EQ(reply.at("/reach/growth/0/variable"), "n");
  EXPECT_EQ(reply.at("/reach/growth/0/times/0/value"), "31");
  EXPECT_EQ(reply.at("/reach/growth/0/times/3/value"), "2000");
}

}  // namespace
}  // namespace stress::test
