#include "sandbox.hpp"

namespace stress::test {
namespace {

using ScarceTime = Sandbox;

constexpr const char* kSumOfAList = "n; a[n]; 1 <= n <= 2e5; 0 <= a <= 99";

// Sums the numbers of each test, after a fixed cost.
std::string costly_sums(const std::string& twist) {
  return R"(#include <stdio.h>
#include <time.h>
int main(void) {
  int t, n, x;
  scanf("%d", &t);
  while (clock() < CLOCKS_PER_SEC / 7) {}
  for (int test = 0; test < t; ++test) {
    int sum = 0;
    for (scanf("%d", &n); n-- > 0; sum += x) scanf("%d", &x);
    )" + twist +
         R"(
    printf("%d\n", sum);
  }
})";
}

TEST_F(ScarceTime, ARunWithAFixedCostGetsManyTests) {
  program("brute.py", "for _ in range(int(input())): input(); print(sum(map(int, input().split())))");
  program("sol.c", costly_sums("if (test == 25) ++sum;"));
  const Reply reply = run({"--gen", "none", "--input-format",
                           "t; t cases:; n; a[n]; 1 <= t <= 1e4; 1 <= n <= 99; 0 <= a <= 99", "--iters", "12",
                           "--jobs", "1", "--no-shrink"});
  EXPECT_TRUE(failed_with(reply, "wrong_answer"));
  EXPECT_LE(std::stoi(reply.at("/cases")), 4) << reply;
}

// Each of the 50 million characters of a full-size input would need a search.
TEST_F(ScarceTime, DrawingEndsWithTheDuration) {
  program("sol.c", "int main(void) { return 0; }");
  const Reply reply =
      run({"--gen", "none", "--brute", "none", "--no-sanitize", "--duration", "100ms", "--input-format",
           "n; s; 2 <= n <= 5e7; s is a string of a-z; |s| = n; s[i] != s[i+1]"});
  EXPECT_TRUE(passed(reply));
  EXPECT_LT(std::stoi(reply.at("/reach/largest_input")), 50'000'000) << reply;
  EXPECT_THAT(reply.at("/warnings"), HasSubstr("--duration ended before any full-size input was judged"));
}

TEST_F(ScarceTime, APassSaysHowFewAndHowSmallItsCasesWere) {
  write("statement.txt", kSumOfAList);
  const Reply few = stress({"run", "--iters", "3"});
  EXPECT_THAT(few.out, HasSubstr("PASS  on only 3 cases")) << few;
  EXPECT_THAT(few.out, HasSubstr(" bytes; --statement statement.txt adds inputs of full size")) << few;
  write("statement.txt", "Add the numbers up.");
  const Reply many = stress({"run", "--iters", "50"});
  EXPECT_THAT(many.out, HasSubstr("PASS  50 cases")) << many;
  EXPECT_THAT(many.out, HasSubstr("the largest input was")) << many;
  EXPECT_THAT(many.out, Not(HasSubstr("--statement"))) << many;
}

TEST_F(ScarceTime, ALargeRegularFailureComesWithAProgramThatPrintsIt) {
  std::string input = "150000\n";
  for (int i = 0; i < 150'000; ++i) input += "7 ";
  write("cases/big.in", input + "\n");
  program("sol.c", summing("if (n > 100000) abort();"));
  const Reply reply = run({"--no-shrink"});
  ASSERT_TRUE(failed_with(reply, "runtime_error"));
  EXPECT_EQ(shell("python3 " + reply.at("/failure/input_printer") + " | cmp - cases/big.in").status, 0);
}

}  // namespace
}  // namespace stress::test
