#include "sandbox.hpp"

namespace stress::test {
namespace {

// In each test, split n into two different positive parts.
class CheckFlag : public Sandbox {
 protected:
  CheckFlag() {
    remove("gen.c");
    write("statement.txt", "t; t cases:; n; 1 <= t <= 9; 1 <= n <= 50; judged with: several answers");
    solve("brute.py", "1, n - 1");
    solve("sol.py", "n - 1, 1");
  }

  void solve(const Path& file, const std::string& parts) const {
    program(file, "for k in range(int(input())):\n    n = int(input())\n    print(*([-1] if n < 3 else [" +
                      parts + "]))\n");
  }

  static constexpr const char* kParts =
      "out == ans if ans[0] == -1 else sum(out) == n and 0 < out[0] != out[1]";
};

TEST_F(CheckFlag, JudgesEveryTestOfAStoredCase) {
  std::string tests = "102\n";
  for (int i = 0; i < 102; ++i) tests += i == 101 ? "7\n" : "3\n";
  write("many.in", tests);
  write("echo.c", R"(#include <stdio.h>
int main(void) { int n; scanf("%*d"); while (scanf("%d", &n) == 1) printf("%d\n", n + (n == 7)); })");
  const Reply reply =
      stress({"repro", "--json", "--solution=echo.c", "--brute=none", "--gen=none", "--input=many.in",
              "--input-format=t; t cases:; n; 1 <= t <= 500; 1 <= n <= 9", "--check=out == [n]"});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("in test 102"));
}

TEST_F(CheckFlag, AcceptsAnotherRightAnswer) { EXPECT_TRUE(passed(run({"--check", kParts}))); }

TEST_F(CheckFlag, NamesTheClauseThatFailedAndIsSavedWithTheFailure) {
  solve("sol.py", "n - 2, 2");
  const Reply reply = run({"--check", "len(out) <= 2", "--check", kParts, "--iters", "2000"});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_EQ(read(reply.at("/failure/input")), "1\n4\n");
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("`0 < out[0] != out[1]` is false"));
  EXPECT_TRUE(failed_with(stress({"repro", "--json"}), "wrong_answer"));
  solve("sol.py", "n - 1, 1");
  EXPECT_TRUE(passed(stress({"repro", "--json"})));
}

TEST_F(CheckFlag, AMalformedOutputIsAWrongAnswer) {
  solve("sol.py", "n");
  const Reply reply = run({"--check", kParts});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("IndexError"));
}

TEST_F(CheckFlag, IsAKeyAndSplitsAStoredCaseIntoItsTests) {
  write("problem.toml", "check = ['" + std::string(kParts) + "']\n");
  write("cases/1.in", "3\n9\n2\n44\n");
  solve("sol.py", "n - 1, 1 + (n == 44)");
  const Reply reply = run({"--no-shrink"});
  ASSERT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_THAT(reply.at("/failure/message"), HasSubstr("in test 3"));
}

TEST_F(CheckFlag, SeesStateThatIsLeftBetweenTests) {
  solve("sol.py", "n - 1, 1 + k");
  EXPECT_TRUE(failed_with(run({"--check", kParts, "--iters", "2000"}), "wrong_answer"));
}

TEST_F(CheckFlag, IsAtFaultIfItRejectsTheReferenceOrNothing) {
  EXPECT_TRUE(blamed(run({"--check", "out[0] == n"}), "checker"));
  EXPECT_TRUE(blamed(run({"--check", "n > 0"}), "checker"));
}

TEST_F(CheckFlag, AMistakeInItIsAUsageErrorThatListsTheNames) {
  EXPECT_TRUE(refused(stress({"run", "--check", "out[0] == m"}), {"no name 'm'", "t, n, out, ans"}));
  EXPECT_TRUE(refused(stress({"run", "--check", "out[0] = n"}), {"no Python expression", "t, n, out, ans"}));
  EXPECT_TRUE(refused(stress({"run", "--check", "(x > 0 for x in out)"}), {"all(...)"}));
  EXPECT_TRUE(refused(stress({"run", "--require", "out"}), {"no name 'out'", "the names are t, n"}));
}

// Print the value that most of the list has.
class RequireFlag : public Sandbox {
 protected:
  RequireFlag() {
    remove("gen.c");
    write("statement.txt", "n; a[n]; 1 <= n <= 100; 1 <= a <= 100\nSome value forms a strict majority.\n");
    program("brute.py", "input(); a = input().split(); print(max(a, key=a.count))");
    program("sol.py", "input(); a = input().split(); print(sorted(a)[len(a) // 2])");
  }

  static constexpr const char* kMajority = "2 * max(map(a.count, a)) > n";
};

TEST_F(RequireFlag, SettlesAnUnreadRule) {
  const Reply doubtful = run();
  ASSERT_TRUE(suspected(doubtful, "wrong_answer"));
  EXPECT_THAT(doubtful.at("/failure/remedies/0"), testing::AllOf(HasSubstr("--require"), HasSubstr("n, a")));
  EXPECT_TRUE(passed(run({"--require", kMajority})));
  program("sol.py", "input(); print(input().split()[0])");
  const Reply proven = run({"--require", kMajority, "--iters", "3000"});
  ASSERT_TRUE(failed_with(proven, "wrong_answer"));
  EXPECT_EQ(proven.at("/failure/validated"), "true");
  EXPECT_TRUE(failed_with(stress({"repro", "--json"}), "wrong_answer"));
}

TEST_F(RequireFlag, ARareRuleGoesOnFromTheInputsThatMetIt) {
  write("cases/1.in", "7\n83 17 83 29 83 83 41\n");
  const Reply reply = run({"--require", "a[:3] == [83, 17, 83]", "--require", kMajority});
  ASSERT_TRUE(passed(reply));
  EXPECT_GE(std::stoi(reply.at("/distinct")), 30) << reply;
}

TEST_F(RequireFlag, IsAtFaultIfItRejectsAStoredCaseOrCannotBeEvaluated) {
  const Reply broken = run({"--require", "a[n] > 0"});
  ASSERT_TRUE(blamed(broken, "usage"));
  EXPECT_THAT(broken.at("/failure/message"), HasSubstr("`a[n] > 0` raises IndexError"));
  write("cases/1.in", "1\n5\n");
  const Reply strict = run({"--require", "n > 1"});
  ASSERT_TRUE(blamed(strict, "usage"));
  EXPECT_THAT(strict.at("/failure/message"), HasSubstr("--require rejects cases/1.in"));
}

}  // namespace
}  // namespace stress::test
