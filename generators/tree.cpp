// Prints one input of tree. Arguments: SEED [max].
//
// Each vertex hangs from an earlier one, so any sequence of draws gives a tree. The vertices are then
// relabelled: scores are vertex numbers, and some mistakes show soonest when a parent outnumbers its
// children. Last, the edges are shuffled and flipped.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

namespace {

// One random decision: a number in low..high.
std::size_t draw(std::mt19937& random, std::size_t low, std::size_t high) {
  return std::uniform_int_distribution<std::size_t>(low, high)(random);
}

enum class Shape { kAny, kDeep, kBushy, kBinary, kPath };

// The parent of vertex v >= 1, counting from the root at 0.
std::size_t choose_parent(std::mt19937& random, Shape shape, std::size_t v) {
  switch (shape) {
    case Shape::kAny:
      return draw(random, 0, v - 1);
    case Shape::kDeep:
      return draw(random, v > 3 ? v - 3 : 0, v - 1);
    case Shape::kBushy:
      return draw(random, 0, std::min<std::size_t>(v - 1, 2));
    case Shape::kBinary:
      return (v - 1) / 2;
    case Shape::kPath:
      break;
  }
  return v - 1;
}

}  // namespace

int main(int argc, char** argv) {
  const bool full_size = argc == 3 && std::string_view(argv[2]) == "max";
  if (argc != 2 && !full_size) {
    std::cerr << "usage: " << argv[0] << " SEED [max]\n";
    return 2;
  }
  std::mt19937 random(static_cast<std::mt19937::result_type>(std::strtoul(argv[1], nullptr, 10)));
  std::ios::sync_with_stdio(false);

  constexpr std::array<std::size_t, 3> kLargestN = {8, 16, 40};
  const auto shape = static_cast<Shape>(draw(random, 0, static_cast<std::size_t>(Shape::kPath)));
  const std::size_t n =
      full_size ? 100'000 : draw(random, 1, kLargestN[draw(random, 0, kLargestN.size() - 1)]);
  std::vector<std::pair<std::size_t, std::size_t>> edges;
  for (std::size_t v = 1; v < n; ++v) {
    edges.emplace_back(choose_parent(random, shape, v), v);
  }

  // The root keeps the label 1, or a path would rarely be rooted at its end.
  std::vector<std::size_t> labels(n);
  std::iota(labels.begin(), labels.end(), std::size_t{1});
  std::shuffle(labels.begin() + 1, labels.end(), random);
  std::shuffle(edges.begin(), edges.end(), random);

  std::cout << n << '\n';
  for (auto [u, v] : edges) {
    if (draw(random, 0, 1) == 1) {
      std::swap(u, v);
    }
    std::cout << labels[u] << ' ' << labels[v] << '\n';
  }
}
