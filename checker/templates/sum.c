/* A placeholder: reads n and n numbers, and prints their sum. */
#include <stdio.h>

int main(void) {
  int n = 0;
  long long sum = 0, x = 0;
  if (scanf("%d", &n) != 1) return 1;
  while (n-- > 0 && scanf("%lld", &x) == 1) sum += x;
  printf("%lld\n", sum);
}
