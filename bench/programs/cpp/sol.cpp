#include <iostream>

int main() {
  int n = 0;
  long long sum = 0;
  std::cin >> n;
  for (long long x = 0; n-- > 0 && std::cin >> x;) sum += x;
  std::cout << sum << '\n';
}
