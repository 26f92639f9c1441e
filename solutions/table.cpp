// Idea: a team of more than half the guests cannot be kept apart. Otherwise line the guests up by team, the
// largest first, and deal them onto every second seat, then onto the seats between. No team is long enough
// to come round to its own first seats.
//
// Complexity: O(n log n) time and O(n) memory.

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <utility>
#include <vector>

int main() {
  std::size_t n = 0;
  std::cin >> n;
  std::vector<std::size_t> guests(n);
  std::vector<std::size_t> size(n + 1);
  for (std::size_t& team : guests) {
    std::cin >> team;
    ++size[team];
  }
  std::sort(guests.begin(), guests.end(),
            [&](std::size_t a, std::size_t b) { return std::pair(size[a], a) > std::pair(size[b], b); });
  if (2 * size[guests[0]] > n) {
    std::cout << "NO\n";
    return 0;
  }

  const std::size_t half = (n + 1) / 2;
  std::cout << "YES\n";
  for (std::size_t seat = 0; seat < n; ++seat) {
    std::cout << guests[seat % 2 * half + seat / 2] << (seat + 1 < n ? ' ' : '\n');
  }
}
