// A binary search never tries its highest answer.
#include "bug.h"

static void generate(void) {
  put(1 + rand() % 100000);
  put(1 + rand() % 10);
}

static long long solve(void) {
  const int work = get(), days = get();
  int low = 1, high = MISTAKE ? 99999 : 100000;
  while (low < high) {
    const int rate = (low + high) / 2;
    if (rate * days >= work) {
      high = rate;
    } else {
      low = rate + 1;
    }
  }
  return low;
}
