// Each file here is three programs: the generator if GENERATOR is 1, the mistaken solution if MISTAKE is 1,
// and otherwise the reference. Its first line says what the mistake is.
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void generate(void);
static long long solve(void);

static inline void put(int value) { printf("%d\n", value); }

static inline int get(void) {
  int value;
  if (scanf("%d", &value) != 1) abort();
  return value;
}

// Reads a length, which it returns, and then that many numbers.
static inline int get_array(int* values) {
  const int n = get();
  for (int i = 0; i < n; i++) values[i] = get();
  return n;
}

static inline int ascending(const void* a, const void* b) { return *(const int*)a - *(const int*)b; }
static inline void sort(int* values, int n) { qsort(values, n, sizeof *values, ascending); }

int main(int argc, char** argv) {
  if (GENERATOR && argc > 1) {
    srand(atoi(argv[1]));
    generate();
  } else {
    printf("%lld\n", solve());
  }
}
