// The number of bits is one short for an exact power of two.
#include "bug.h"

static void generate(void) { put(1 + rand() % 10000); }

static long long solve(void) {
  const int x = get();
  int bits = 1;
  while (MISTAKE ? 1 << bits < x : 1 << bits <= x) bits++;
  return bits;
}
