// Checks an input of tree. N - 1 edges on N vertices form a tree exactly when none closes a cycle.

#include <cstddef>
#include <numeric>
#include <string>
#include <vector>

#include "../validation.hpp"

namespace {

// The representative of v's component, with path halving.
std::size_t find(std::vector<std::size_t>& leader, std::size_t v) {
  while (leader[v] != v) {
    leader[v] = leader[leader[v]];
    v = leader[v];
  }
  return v;
}

}  // namespace

int main() {
  validation::Input input;
  const std::size_t n = input.number("N", 1, 100'000);
  input.end_line();

  std::vector<std::size_t> leader(n + 1);
  std::iota(leader.begin(), leader.end(), std::size_t{0});
  for (std::size_t i = 1; i < n; ++i) {
    const std::size_t u = input.number("a vertex", 1, n);
    const std::size_t v = input.number("a vertex", 1, n);
    const std::size_t u_leader = find(leader, u);
    const std::size_t v_leader = find(leader, v);
    if (u_leader == v_leader) {
      input.reject("edge " + std::to_string(u) + " " + std::to_string(v) + " closes a cycle");
    }
    leader[u_leader] = v_leader;
    input.end_line();
  }
  input.end_input();
}
