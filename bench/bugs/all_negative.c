// The best subarray sum starts at 0, though it may not be empty.
#include "bug.h"

static void generate(void) {
  const int n = 10 + rand() % 11;
  put(n);
  for (int i = 0; i < n; i++) put(rand() % 201 - 100);
}

static long long solve(void) {
  int a[20];
  const int n = get_array(a);
  int best = MISTAKE ? 0 : a[0], here = 0;
  for (int i = 0; i < n; i++) {
    here = a[i] + (here > 0 ? here : 0);
    if (here > best) best = here;
  }
  return best;
}
