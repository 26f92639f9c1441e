// A remainder of a negative number is left negative.
#include "bug.h"

static void generate(void) {
  put(rand() % 2001 - 1000);
  put(1 + rand() % 100);
}

static long long solve(void) {
  const int x = get(), m = get();
  return MISTAKE ? x % m : (x % m + m) % m;
}
