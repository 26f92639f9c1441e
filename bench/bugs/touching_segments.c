// Segments that only touch are said to be apart.
#include "bug.h"

static void generate(void) {
  for (int i = 0; i < 2; i++) {
    const int start = rand() % 1000;
    put(start);
    put(start + 1 + rand() % 100);
  }
}

static long long solve(void) {
  const int a = get(), b = get(), c = get(), d = get();
  return MISTAKE ? a < d && c < b : a <= d && c <= b;
}
