#include "runtime/include/stress/gen.hpp"

#include <gtest/gtest.h>

#include <climits>
#include <map>
#include <set>

namespace gen {
namespace {

using Pairs = std::set<std::pair<Int, Int>>;

Pairs undirected(const std::vector<Edge>& edges) {
  Pairs pairs;
  for (const auto& [u, v] : edges) pairs.emplace(std::min(u, v), std::max(u, v));
  return pairs;
}

void expect_simple(const std::vector<Edge>& edges, Int n, Int m) {
  EXPECT_EQ(std::ssize(edges), m);
  EXPECT_EQ(std::ssize(undirected(edges)), m);
  for (const auto& [u, v] : undirected(edges)) EXPECT_TRUE(1 <= u && u < v && v <= n);
}

void expect_connected(const std::vector<Edge>& edges, Int n, Int m) {
  expect_simple(edges, n, m);
  std::set<Int> reached = {1};
  for (Int round = 0; round < n; ++round) {
    for (const auto& [u, v] : edges) {
      if (reached.contains(u) || reached.contains(v)) reached.insert({u, v});
    }
  }
  EXPECT_EQ(std::ssize(reached), n);
}

TEST(Gen, GraphsKeepTheirPromises) {
  seed(1);
  repeat(700, [] {
    const Int n = size(1, 9);
    const Int m = size(n - 1, n * (n - 1) / 2);
    const auto shape = static_cast<Shape>(integer(0, 6));
    expect_connected(tree(n, shape), n, n - 1);
    expect_connected(rooted_tree(n, shape), n, n - 1);
    expect_connected(connected_graph(n, m, shape), n, m);
    expect_simple(graph(n, m), n, m);
    expect_simple(dag(n, m), n, m);
  });
  expect_simple(graph(1'000'000'000, 100), 1'000'000'000, 100);
}

TEST(Gen, SequencesKeepTheirPromises) {
  seed(2);
  repeat(500, [] {
    const Int n = skewed_size(1, 100);
    const auto values = distinct(n, -3, 96);
    const std::set<Int> different(values.begin(), values.end());
    EXPECT_TRUE(std::ssize(different) == n && *different.begin() >= -3 && *different.rbegin() <= 96);
    const auto parts = partition(n, 200, 2);
    EXPECT_EQ(std::accumulate(parts.begin(), parts.end(), 0LL), 200);
    EXPECT_GE(std::ranges::min(parts), 2);
  });
  EXPECT_EQ(distinct(3, LLONG_MIN, LLONG_MAX).size(), 3U);
}

TEST(Gen, TreesAndBracketsAreUniform) {
  seed(3);
  std::map<Pairs, int> trees;
  std::map<std::string, int> sequences;
  repeat(16'000, [&] { ++trees[undirected(rooted_tree(4))]; });
  repeat(14'000, [&] { ++sequences[brackets(4)]; });
  EXPECT_EQ(trees.size(), 16U);
  EXPECT_EQ(sequences.size(), 14U);
  for (const auto& [edges, times] : trees) EXPECT_NEAR(times, 1000, 120);
  for (const auto& [text, times] : sequences) EXPECT_NEAR(times, 1000, 120);
}

// Users keep seeds, so this text must never change.
TEST(Gen, ASeedNamesOneInput) {
  const char* arguments[] = {"gen", "42"};
  seed(2, arguments);
  testing::internal::CaptureStdout();
  print(integers(3, -9, 9));
  print(permutation(5));
  print(partition(3, 20));
  print(brackets(4, "()[]"));
  print_lines(grid(2, 3, ".#"));
  print(intervals(2, 1, 9));
  print(distinct_points(2, 0, 9));
  print(weighted(tree(4), 1, 99));
  print(connected_graph(4, 4));
  print(bipartite_graph(2, 3, 2));
  EXPECT_EQ(testing::internal::GetCapturedStdout(),
            "4 0 -4\n"
            "1 5 3 2 4\n"
            "12 3 5\n"
            "[]()(())\n"
            "##.\n"
            ".#.\n"
            "4 7 8 8\n"
            "0 9 1 1\n"
            "3 1 31 4 3 51 3 2 40\n"
            "1 2 2 3 1 4 1 3\n"
            "1 1 1 2\n");
}

TEST(GenDeathTest, BadArgumentsAreNamed) {
  EXPECT_EXIT(integer(5, 4), testing::ExitedWithCode(2), "needs low <= high; got 5, 4");
  EXPECT_EXIT(distinct(4, 1, 3), testing::ExitedWithCode(2), "gen::distinct");
  EXPECT_EXIT(connected_graph(4, 2), testing::ExitedWithCode(2), "gen::connected_graph");
}

}  // namespace
}  // namespace gen
