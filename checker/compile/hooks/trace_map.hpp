#pragma once

#include <vector>

#include "os/files.hpp"

namespace stress {

// What the sites of a traced build are (see runtime/trace.hpp).
struct TraceMap {
  struct Line {
    unsigned file = 0;  // its place in `files`
    unsigned number = 0;

    auto operator<=>(const Line&) const = default;
  };

  struct Block {
    unsigned function = 0;
    std::vector<Line> lines;
  };

  std::vector<Path> files;  // the user's own, the source first
  std::vector<Block> blocks;
  unsigned comparisons = 0;

  // The number of comparisons, then a line for each block: its function, and a file and a number for each
  // of its lines. The files' names are not in it.
  [[nodiscard]] std::string text() const;
  static TraceMap read(std::string_view text, std::vector<Path> files);

  // The lines of which no block ran, but not in a function that never did: templates are full of those.
  [[nodiscard]] std::vector<Line> lines_never_run(const std::vector<bool>& ran) const;
};

}  // namespace stress
