#include <bits/stdc++.h>

// Wrong on purpose: it keeps only the largest number.
int main() {
  int n = 0;
  std::cin >> n;
  std::vector<long long> numbers(n);
  for (long long& x : numbers) std::cin >> x;
  std::sort(numbers.begin(), numbers.end());
  std::cout << numbers.back() << '\n';
}
