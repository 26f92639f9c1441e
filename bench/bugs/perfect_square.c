// A square root is counted twice among the divisors.
#include "bug.h"

static void generate(void) { put(1 + rand() % 1000000); }

static long long solve(void) {
  const int x = get();
  int divisors = 0;
  for (int d = 1; d * d <= x; d++) {
    if (x % d == 0) divisors += MISTAKE || d * d < x ? 2 : 1;
  }
  return divisors;
}
