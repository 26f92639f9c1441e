// Every fourth year is taken for a leap year.
#include "bug.h"

static void generate(void) {
  put(1 + rand() % 3000);
  put(1 + rand() % 12);
}

static long long solve(void) {
  const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  const int year = get(), month = get();
  const int leap = year % 4 == 0 && (MISTAKE || year % 100 != 0 || year % 400 == 0);
  return days[month - 1] + (month == 2 && leap);
}
