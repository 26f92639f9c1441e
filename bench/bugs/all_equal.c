// The second largest distinct value is assumed to exist.
#include "bug.h"

static void generate(void) {
  const int n = 5 + rand() % 10;
  put(n);
  for (int i = 0; i < n; i++) put(1 + rand() % 100);
}

static long long solve(void) {
  int a[14];
  const int n = get_array(a);
  sort(a, n);
  int i = n - 1;
  while (i > 0 && a[i] == a[n - 1]) i--;
  return MISTAKE || a[i] != a[n - 1] ? a[i] : -1;
}
