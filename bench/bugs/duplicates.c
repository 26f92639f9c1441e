// Inversions are counted as if no two values up to 10^9 were equal.
#include "bug.h"

static void generate(void) {
  const int n = 1 + rand() % 10;
  put(n);
  for (int i = 0; i < n; i++) put(1 + rand() % 1000000000);
}

static long long solve(void) {
  int a[10];
  const int n = get_array(a);
  int pairs = 0;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < i; j++) pairs += MISTAKE ? a[j] >= a[i] : a[j] > a[i];
  }
  return pairs;
}
