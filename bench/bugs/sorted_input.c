// Quicksort has room for 16 levels, too few for input that is nearly in order.
#include "bug.h"

static void generate(void) {
  const int n = 1 + rand() % 20;
  put(n);
  for (int i = 0; i < n; i++) put(rand() % 1000000);
}

static void quicksort(int* a, int low, int high, int depth) {
  if (low >= high) return;
  if (MISTAKE && depth == 16) abort();
  const int pivot = a[high];
  int split = low;
  for (int i = low; i <= high; i++) {
    const int value = a[i];
    if (value > pivot) continue;
    a[i] = a[split];
    a[split++] = value;
  }
  quicksort(a, low, split - 2, depth + 1);
  quicksort(a, split, high, depth + 1);
}

static long long solve(void) {
  int a[20];
  const int n = get_array(a);
  quicksort(a, 0, n - 1, 0);
  return a[n / 2];
}
