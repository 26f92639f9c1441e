// A 32-bit sum overflows only when nearly all 22 values are near 10^8.
#include "bug.h"

static void generate(void) {
  const int n = 1 + rand() % 22;
  put(n);
  for (int i = 0; i < n; i++) put(1 + rand() % 100000000);
}

static long long solve(void) {
  int a[22];
  const int n = get_array(a);
  long long sum = 0;
  for (int i = 0; i < n; i++) sum += a[i];
  return MISTAKE ? (int)sum : sum;
}
