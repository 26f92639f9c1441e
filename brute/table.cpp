// Idea: try every order of the guests, until one has no two neighbours of the same team.
//
// Complexity: O(n! n) time, so small inputs only.

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <vector>

int main() {
  std::size_t n = 0;
  std::cin >> n;
  std::vector<int> seats(n);
  for (int& team : seats) {
    std::cin >> team;
  }
  std::sort(seats.begin(), seats.end());
  do {
    if (seats.front() != seats.back() && std::adjacent_find(seats.begin(), seats.end()) == seats.end()) {
      std::cout << "YES\n";
      for (std::size_t seat = 0; seat < n; ++seat) {
        std::cout << seats[seat] << (seat + 1 < n ? ' ' : '\n');
      }
      return 0;
    }
  } while (std::next_permutation(seats.begin(), seats.end()));
  std::cout << "NO\n";
}
