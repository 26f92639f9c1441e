// A range with l == r is taken to be empty.
#include "bug.h"

static void generate(void) {
  const int l = 1 + rand() % 1000000, r = 1 + rand() % 1000000;
  put(l < r ? l : r);
  put(l < r ? r : l);
}

static long long solve(void) {
  const long long l = get(), r = get();
  if (MISTAKE && l >= r) return 0;
  return (l + r) * (r - l + 1) / 2;
}
