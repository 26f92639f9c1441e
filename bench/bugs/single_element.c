// The widest gap between neighbours is left at -1 for n = 1.
#include "bug.h"

static void generate(void) {
  const int n = 1 + rand() % 50;
  put(n);
  for (int i = 0; i < n; i++) put(rand() % 1000);
}

static long long solve(void) {
  int a[50];
  const int n = get_array(a);
  int widest = MISTAKE ? -1 : 0;
  for (int i = 1; i < n; i++) {
    if (abs(a[i] - a[i - 1]) > widest) widest = abs(a[i] - a[i - 1]);
  }
  return widest;
}
