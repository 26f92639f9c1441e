#include "sandbox.hpp"

namespace stress::test {
namespace {

// Each test is a list; the answer is its sum.
class OneByOne : public Sandbox {
 protected:
  OneByOne() {
    remove("gen.c");
    remove("brute.c");
    write("statement.txt", "t; t cases:; n; a[n]; 1 <= t <= 100; 1 <= n <= 100; 1 <= a <= 100");
  }

  void solve(const std::string& body, const std::string& before = "") const {
    program("sol.py", before + "\nfor k in range(int(input())):\n    n = int(input())\n    " + body + "\n");
  }

  static constexpr const char* kSum = "print(sum(map(int, input().split())))";
  static constexpr const char* kLeak = "total += sum(map(int, input().split())); print(total)";
};

TEST_F(OneByOne, StateThatIsLeftOverIsAWrongAnswer) {
  solve(kLeak, "total = 0");
  const Reply reply = run();
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(read(reply.at("/failure/input")), "2\n1\n1\n1\n1\n");
  EXPECT_EQ(read(reply.at("/failure/expected")), "1\n1\n");
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("test 2 gives 1 alone, but 2 among the others"));
  EXPECT_EQ(shell(reply.at("/failure/repro")).status, 1);
}

TEST_F(OneByOne, SoIsInputThatIsLeftUnreadInACompiledProgram) {
  program("sol.c", R"(#include <stdio.h>
int main() { int t, n, x; scanf("%d", &t);
  while (t--) { scanf("%d", &n); int has = 0;
    while (n-- && !has) { scanf("%d", &x); has = x == 2; }
    puts(has ? "YES" : "NO"); } })");
  EXPECT_TRUE(failed_with(run({"--iters", "2000"}), "wrong_answer"));
}

TEST_F(OneByOne, APassSaysWhatWasChecked) {
  solve("print(f'Case #{k + 1}:', sum(map(int, input().split())))");
  EXPECT_THAT(stress({"run", "--iters", "100"}).out,
              HasSubstr("PASS  only crashes, limits, and tests together against one by one were checked"));
}

TEST_F(OneByOne, ARandomizedProgramIsAtMostUndecided) {
  solve("print(random.choice(input().split()))", "import random; random.seed(1)");
  EXPECT_TRUE(suspected(run({"--iters", "1000"}), "wrong_answer"));
}

TEST_F(OneByOne, AnotherRightAnswerIsNoLeak) {
  write("statement.txt", read("statement.txt") + "; judged with: several answers");
  solve("print(input().split()[k % n])");
  EXPECT_TRUE(passed(run()));
}

TEST_F(OneByOne, ASampleMayShowThatTestsDependOnOneAnother) {
  write("statement.txt", R"(Input
The first line contains the number of test cases $t$ ($1 \le t \le 10$).
The first line of each test case contains $n$ ($1 \le n \le 10$).
The second line contains $n$ integers $a_1, \ldots, a_n$ ($1 \le a_i \le 10$).
Output
After each test case print the total so far.
Sample Input
2
2
1 2
1
4
Sample Output
3
7
)");
  solve(kLeak, "total = 0");
  const Reply reply = stress({"run", "--iters", "100"});
  EXPECT_THAT(reply.out, HasSubstr("PASS  only crashes and limits")) << reply;
}

TEST_F(OneByOne, ExplainsAFailureThatAReferenceFinds) {
  solve(kSum);
  write("brute.py", read("sol.py"));
  solve(kLeak, "total = 0");
  const Reply reply = run();
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_THAT(reply.at("/failure/diagnosis"), HasSubstr("test 1 and test 2 each pass alone"));
}

}  // namespace
}  // namespace stress::test
