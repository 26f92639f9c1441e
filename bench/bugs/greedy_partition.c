// Two piles are balanced by adding the largest item to the lighter one.
#include "bug.h"

static void generate(void) {
  const int n = 1 + rand() % 6;
  put(n);
  for (int i = 0; i < n; i++) put(1 + rand() % 100);
}

static long long solve(void) {
  int a[6];
  const int n = get_array(a);
  int gap = 0;
  sort(a, n);
  for (int i = n - 1; i >= 0; i--) gap = abs(gap - a[i]);
  for (int left = 0; !MISTAKE && left < 1 << n; left++) {
    int sum = 0;
    for (int i = 0; i < n; i++) sum += left >> i & 1 ? a[i] : -a[i];
    if (abs(sum) < gap) gap = abs(sum);
  }
  return gap;
}
