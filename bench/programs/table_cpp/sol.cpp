#include <iostream>
#include <vector>

int main() {
  // 100 MB of factorials, and about 0.2 s.
  constexpr long long kPrime = 1'000'000'007;
  std::vector<int> factorials(25'000'000, 1);
  for (std::size_t i = 1; i < factorials.size(); ++i) factorials[i] = factorials[i - 1] * i % kPrime;

  int n = 0;
  long long sum = 0;
  std::cin >> n;
  for (long long x = 0; n-- > 0 && std::cin >> x;) sum += factorials[x % factorials.size()] != 0 ? x : 0;
  std::cout << sum << '\n';
}
