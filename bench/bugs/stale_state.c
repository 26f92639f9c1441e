// The table of values seen is not cleared between tests.
#include "bug.h"

static void generate(void) {
  const int tests = 1 + rand() % 3;
  put(tests);
  for (int test = 0; test < tests; test++) {
    const int n = 1 + rand() % 5;
    put(n);
    for (int i = 0; i < n; i++) put(rand() % 10000);
  }
}

static long long solve(void) {
  static char seen[10000];
  long long answers = 0;
  for (int tests = get(); tests > 0; tests--) {
    if (!MISTAKE) memset(seen, 0, sizeof seen);
    int distinct = 0;
    for (int n = get(); n > 0; n--) distinct += seen[get()]++ == 0;
    answers = answers * 10 + distinct;
  }
  return answers;
}
