#include "sandbox.hpp"

namespace stress::test {
namespace {

// Split n into two different positive parts.
class SeveralAnswers : public Sandbox {
 protected:
  SeveralAnswers() {
    remove("gen.c");
    state("Print $-1$ if there are no such parts, and otherwise the parts. If there are several, print any.");
    program("brute.py", "n = int(input()); print(-1) if n < 3 else print(1, n - 1)");
    program("sol.py", "n = int(input()); print(-1) if n < 3 else print(n - 1, 1)");
  }

  void state(const std::string& output) const {
    write("statement.txt", "Input\nThe only line contains an integer $n$ ($1 \\le n \\le 50$).\nOutput\n" +
                               output + "\nSample Input\n10\nSample Output\n4 6\n");
  }
};

TEST_F(SeveralAnswers, AnotherAnswerIsUndecidedAndShowsTheCheckToWrite) {
  const Reply reply = run();
  ASSERT_TRUE(suspected(reply, "wrong_answer"));
  EXPECT_EQ(read(reply.at("/failure/input")), "3\n");
  EXPECT_THAT(reply.at("/failure/remedies/0"), HasSubstr("--check \"out == ans if ans[0] == -1 else RULE\""));
  EXPECT_THAT(reply.at("/failure/diagnosis"), Not(HasSubstr("unordered")));
}

TEST_F(SeveralAnswers, ADifferenceInTheFixedPartWinsOverAnEarlierDoubt) {
  program("sol.py", "n = int(input()); print(-1) if n < 3 or n == 17 else print(n - 1, 1)");
  const Reply reply = run({"--iters", "3000"});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(read(reply.at("/failure/input")), "17\n");
}

TEST_F(SeveralAnswers, TheReferencesAnswerIsAsGoodAsTheSamples) {
  program("sol.py", "n = int(input())\nprint(*([-1] if n < 3 else [1, n - 1]))");
  EXPECT_TRUE(passed(run()));
}

TEST_F(SeveralAnswers, AReferenceThatDeniesASamplesAnswerIsWrong) {
  program("brute.py", "print(-1)");
  EXPECT_TRUE(blamed(run(), "brute"));
}

TEST_F(SeveralAnswers, AReferenceAndASampleShowThemWhereSomethingIsBuilt) {
  state("Print two parts that satisfy the conditions, or $-1$.");
  const Reply reply = run();
  ASSERT_TRUE(suspected(reply, "wrong_answer"));
  EXPECT_EQ(shell(reply.at("/failure/repro")).status, 3);
  state("Print the least part and the rest.");
  EXPECT_TRUE(blamed(run(), "brute"));
}

TEST_F(SeveralAnswers, AnUnorderedComparisonIsAdvisedWhereOnlyTheOrderIsFree) {
  write("statement.txt", "n; 1 <= n <= 50; judged with: any order");
  const Reply reply = run();
  ASSERT_TRUE(suspected(reply, "wrong_answer"));
  EXPECT_THAT(reply.at("/failure/remedies/0"), HasSubstr("--compare unordered-tokens"));
  EXPECT_TRUE(passed(run({"--compare", "unordered-tokens"})));
}

TEST_F(SeveralAnswers, AnInteractiveStatementIsReadForItsHacks) {
  write("statement.txt", R"(Guess a number. This is an interactive problem.
Interaction
Print a guess, and read whether it is too low.
Hacks
The only line contains two integers $n$ and $x$ ($1 \le x \le n \le 1000$).
Sample Input
low
Sample Output
? 5
)");
  EXPECT_THAT(stress({"describe"}).out, HasSubstr("n x\n"));
  EXPECT_TRUE(refused(stress({"run"}), {"stress new interactor"}));
}

}  // namespace
}  // namespace stress::test
