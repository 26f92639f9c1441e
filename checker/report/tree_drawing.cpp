#include "report/tree_drawing.hpp"

#include <map>
#include <sstream>
#include <vector>

namespace stress {
namespace {

constexpr long long kFewestVertices = 3;
constexpr long long kMostVertices = 20;
constexpr std::size_t kLongestInput = 2000;

using Row = std::vector<long long>;

// For each vertex, its neighbours and the note on the edge to each.
using Neighbours = std::map<long long, std::map<long long, std::string>>;

// The lines that are not blank; none if anything is not an integer.
std::vector<Row> read_rows(std::string_view input) {
  std::vector<Row> rows;
  std::istringstream lines{std::string(input)};
  for (std::string line; std::getline(lines, line);) {
    Row row;
    for (std::istringstream words(line); !words.eof() && !(words >> std::ws).eof();) {
      if (!(words >> row.emplace_back())) return {};
    }
    if (!row.empty()) rows.push_back(row);
  }
  return rows;
}

// Takes each vertex that it reaches out of `unseen`, so a cycle cannot trap it.
void draw_below(long long vertex, const std::string& margin, Neighbours& unseen, std::string& picture) {
  auto children = std::move(unseen[vertex]);
  unseen.erase(vertex);
  std::erase_if(children, [&](const auto& child) { return !unseen.contains(child.first); });
  for (const auto& [child, note] : children) {
    const bool last = child == children.rbegin()->first;
    picture += margin + (last ? "└── " : "├── ") + std::to_string(child) + note + "\n";
    draw_below(child, margin + (last ? "    " : "│   "), unseen, picture);
  }
}

}  // namespace

std::string draw_tree(std::string_view input) {
  if (input.size() > kLongestInput) return "";
  std::vector<Row> rows = read_rows(input);
  if (!rows.empty() && rows.front() == Row{1}) rows.erase(rows.begin());
  const long long n = std::ssize(rows);
  if (n < kFewestVertices || n > kMostVertices || rows.front() != Row{n}) return "";
  rows.erase(rows.begin());

  Neighbours unseen;
  for (const Row& edge : rows) {
    if (edge.size() != rows.front().size() || edge.size() < 2 || edge.size() > 3) return "";
    const std::string note = edge.size() == 3 ? " (weight " + std::to_string(edge[2]) + ")" : "";
    unseen[edge[0]][edge[1]] = unseen[edge[1]][edge[0]] = note;
  }
  const long long root = unseen.begin()->first;
  if (std::ssize(unseen) != n || (root != 0 && root != 1) || unseen.rbegin()->first != root + n - 1)
    return "";

  std::string picture = "  " + std::to_string(root) + "\n";
  draw_below(root, "  ", unseen, picture);
  return unseen.empty() ? picture : "";  // n - 1 edges that reach n vertices are a tree
}

}  // namespace stress
