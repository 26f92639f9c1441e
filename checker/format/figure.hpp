#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace stress::format {

class Format;

// A part of an input that can be drawn: a graph or a grid.
struct Figure {
  struct Edge {
    std::int64_t from = 0;
    std::int64_t to = 0;
    std::string label;  // the other values on its line
  };

  enum class Kind { tree, graph, grid };

  Kind kind = Kind::graph;
  std::size_t test = 0;  // from 1, if the input has several
  std::string name;      // of its variables: "u v"
  bool is_directed = false;
  std::vector<std::int64_t> vertices;
  std::vector<Edge> edges;
  std::vector<std::vector<std::string>> rows;  // of a grid's cells
};

// Those that are small enough to take in at a glance. None if the input is invalid.
std::vector<Figure> figures_in(const Format& format, std::string_view input);

}  // namespace stress::format
