// A sum of values up to 10^9 is kept in 32 bits.
#include "bug.h"

static void generate(void) {
  const int n = 1 + rand() % 10;
  put(n);
  for (int i = 0; i < n; i++) put(1 + rand() % 1000000000);
}

static long long solve(void) {
  int a[10];
  const int n = get_array(a);
  long long sum = 0;
  for (int i = 0; i < n; i++) sum += a[i];
  return MISTAKE ? (int)sum : sum;
}
