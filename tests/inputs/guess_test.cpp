#include "sandbox.hpp"

namespace stress::test {
namespace {

class Guessing : public Sandbox {
 protected:
  Guessing() { remove("gen.c"); }
};

TEST_F(Guessing, AFailedSampleStaysAsItIsAndNeedsNoGuess) {
  write("cases/1.in", "5\n3 1 4 1 7\n");
  program("sol.c", summing("++sum;"));
  const Reply reply = stress({"run", "--guess"});
  EXPECT_EQ(reply.status, 1) << reply;
  EXPECT_THAT(reply.out, Not(HasSubstr("guessed")));
}

TEST_F(Guessing, TheReferenceTellsAMatrixFromRecords) {
  write("cases/1.in", "3\n4 1 2\n1 9 5\n2 5 5\n");
  program("brute.c", R"(#include <stdio.h>
int main(void) {
  int n, x, sum = 0;
  scanf("%d", &n);
  for (int i = 0; i < n * n && scanf("%d", &x) == 1; ++i) sum += x;
  printf("%d\n", sum);
})");
  EXPECT_THAT(stress({"describe", "--guess"}).out, HasSubstr("n lines: a[n]"));
}

TEST_F(Guessing, AFindingKeepsWhatTheSamplesOfUnreadProseShare) {
  write("statement.txt",
        "입력\n첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 N개의 정수가 키 순서로 주어진다.\n\n출력\n합\n\n"
        "예제 입력 1\n4\n2 3 3 8\n예제 출력 1\n16\n");
  const auto wrong_if = [](const std::string& condition) {
    return R"(#include <stdio.h>
int main(void) {
  int n, x, last = 0, falls = 0, sum = 0;
  for (scanf("%d", &n); scanf("%d", &x) == 1; last = x) falls |= x < last, sum += x;
  printf("%d\n", sum + ()" +
           condition + "));\n}";
  };
  program("sol.c", wrong_if("falls"));
  EXPECT_THAT(stress({"run", "--iters=1000", "--seed=1", "--no-sanitize"}).out,
              HasSubstr("unlike all samples"));
  program("sol.c", wrong_if("falls || n == 3"));
  const Reply reply = stress({"run", "--iters=1000", "--seed=1", "--no-sanitize"});
  EXPECT_EQ(reply.status, 3) << reply;
  EXPECT_THAT(reply.out, Not(HasSubstr("unlike all samples")));
}

TEST_F(Guessing, AValidatorGivesTheBounds) {
  write("cases/1.in", "4\n13 17 11 19\n");
  program("validator.c", R"(#include <stdio.h>
int main(void) {
  long long n, x;
  if (scanf("%lld", &n) != 1 || n < 1 || n > 30) return 1;
  while (n--) if (scanf("%lld", &x) != 1 || x < 10 || x > 20) return 1;
  return 0;
})");
  const Reply reply = stress({"describe", "--guess", "--validator", "validator.c"});
  EXPECT_THAT(reply.out, HasSubstr("1 <= n <= 30")) << reply;
  EXPECT_THAT(reply.out, HasSubstr("10 <= a <= 20"));
  EXPECT_THAT(reply.out, Not(HasSubstr("distinct")));
}

}  // namespace
}  // namespace stress::test
