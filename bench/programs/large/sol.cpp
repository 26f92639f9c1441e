#include <cstdio>

// A quick reader, so that the driver's share is not flattered.
int main() {
  long long sum = 0;
  long long number = 0;
  while (getchar_unlocked() != '\n') {
  }
  for (int c = 0; (c = getchar_unlocked()) != EOF;) {
    if (c >= '0') {
      number = 10 * number + (c - '0');
    } else {
      sum += number;
      number = 0;
    }
  }
  std::printf("%lld\n", sum);
}
