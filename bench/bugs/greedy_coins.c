// Change is made with the largest coin first.
#include "bug.h"

static void generate(void) {
  const int n = 1 + rand() % 4;
  put(n);
  for (int i = 0; i < n; i++) put(2 + rand() % 20);
  put(1 + rand() % 50);
}

static long long solve(void) {
  int a[4];
  const int n = get_array(a);
  const int amount = get();
  int fewest[51] = {0};
  sort(a, n);
  for (int sum = 1; sum <= amount; sum++) {
    fewest[sum] = sum;  // there are always coins of 1
    for (int i = 0; i < n && a[i] <= sum; i++) {
      const int coins = 1 + fewest[sum - a[i]];
      if (MISTAKE || coins < fewest[sum]) fewest[sum] = coins;
    }
  }
  return fewest[amount];
}
