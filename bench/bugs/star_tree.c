// An adjacency list has room for 20 children.
#include "bug.h"

static void generate(void) {
  const int n = 2 + rand() % 29;
  put(n);
  for (int i = 1; i < n; i++) put(rand() % i);
}

static long long solve(void) {
  int children[30] = {0}, pairs = 0;
  for (int n = get(); n > 1; n--) {
    const int parent = get();
    pairs += children[parent];
    if (!MISTAKE || children[parent] < 20) children[parent]++;
  }
  return pairs;
}
