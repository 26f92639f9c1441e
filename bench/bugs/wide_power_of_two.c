// The number of bits is one short for a power of two, among values from 1000 to 10^9.
#include "bug.h"

static void generate(void) { put(1000 + rand() % 999999001); }

static long long solve(void) {
  const int x = get();
  int bits = 1;
  while (MISTAKE ? 1 << bits < x : 1 << bits <= x) bits++;
  return bits;
}
