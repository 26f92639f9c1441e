// A placeholder: reads n and n numbers, and prints their sum.
#include <iostream>

int main() {
  int n = 0;
  std::cin >> n;
  long long sum = 0;
  for (long long x = 0; n-- > 0 && std::cin >> x;) sum += x;
  std::cout << sum << '\n';
}
