// Zero is said to have no digits.
#include "bug.h"

static void generate(void) { put(rand() % 1000000000); }

static long long solve(void) {
  int x = get(), digits = !MISTAKE && x == 0;
  for (; x > 0; x /= 10) digits++;
  return digits;
}
