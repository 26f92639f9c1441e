// An array indexed from 1 has room for n - 1 values at the largest n.
#include "bug.h"

static void generate(void) {
  const int n = 1 + rand() % 100;
  put(n);
  for (int i = 0; i < n; i++) put(1 + rand() % 1000);
}

static long long solve(void) {
  const int n = get(), size = MISTAKE ? 100 : 101;
  int sum = 0;
  for (int i = 1; i <= n && i < size; i++) sum += get();
  return sum;
}
