// A search with 32 KB frames overflows a 1 MB stack on a path.
#include "bug.h"

static void generate(void) {
  const int n = 2 + rand() % 49;
  put(n);
  for (int i = 1; i < n; i++) put(rand() % i);
}

static int n, parent[50];

static int height(int vertex) {
  volatile int children[MISTAKE ? 8192 : 50];
  int count = 0, best = 0;
  for (int i = vertex + 1; i < n; i++) {
    if (parent[i] == vertex) children[count++] = i;
  }
  for (int i = 0; i < count; i++) {
    const int below = 1 + height(children[i]);
    if (below > best) best = below;
  }
  return best;
}

static long long solve(void) {
  n = get();
  for (int i = 1; i < n; i++) parent[i] = get();
  return height(0);
}
