// A minimum starts at 10^9 - 1, which is less than the largest value.
#include "bug.h"

static void generate(void) {
  const int n = 1 + rand() % 10;
  put(n);
  for (int i = 0; i < n; i++) put(1 + rand() % 1000000000);
}

static long long solve(void) {
  int a[10];
  const int n = get_array(a);
  int least = MISTAKE ? 999999999 : 1000000000;
  for (int i = 0; i < n; i++) {
    if (a[i] < least) least = a[i];
  }
  return least;
}
