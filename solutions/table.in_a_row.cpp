// Idea: a team of more than half the guests cannot be kept apart. Otherwise fill the seats in order, each
// from the team with the most guests still standing, other than that of the seat before.
//
// Complexity: O(n log n) time and O(n) memory.
//
// WRONG. The mistaken belief: what keeps a row apart keeps a circle apart. With the teams 1 2 3 3 it seats
// 3 1 2 3, and the last guest sits beside the first.

#include <iostream>
#include <map>
#include <set>
#include <utility>

int main() {
  int n = 0;
  std::cin >> n;
  std::map<int, int> size;
  for (int i = 0; i < n; ++i) {
    int team = 0;
    std::cin >> team;
    ++size[team];
  }
  std::set<std::pair<int, int>> standing;  // Sizes are negated, so that the largest team comes first.
  for (const auto& [team, guests] : size) {
    standing.emplace(-guests, team);
  }
  if (-2 * standing.begin()->first > n) {
    std::cout << "NO\n";
    return 0;
  }

  std::cout << "YES\n";
  for (int seat = 0, before = 0; seat < n; ++seat) {
    auto next = standing.begin();
    if (next->second == before) {
      ++next;
    }
    const auto [guests, team] = *next;
    standing.erase(next);
    if (guests < -1) {
      standing.emplace(guests + 1, team);
    }
    before = team;
    std::cout << team << (seat + 1 < n ? ' ' : '\n');
  }
}
