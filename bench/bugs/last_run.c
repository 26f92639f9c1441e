// The longest run of one letter is missed if it ends the string.
#include "bug.h"

static void generate(void) {
  const int n = 1 + rand() % 20;
  put(n);
  for (int i = 0; i < n; i++) put(rand() % 26);
}

static long long solve(void) {
  int a[20];
  const int n = get_array(a);
  int best = 1, run = 1;
  for (int i = 1; i < n; i++) {
    if (a[i] != a[i - 1] && run > best) best = run;
    run = a[i] == a[i - 1] ? run + 1 : 1;
  }
  return MISTAKE || best > run ? best : run;
}
