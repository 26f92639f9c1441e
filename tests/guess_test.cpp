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
