#pragma once

#include "store/fix.hpp"

namespace stress {

// What `stress why` has found out about a failure.
struct Explanation {
  struct Line {
    unsigned number = 0;
    std::string reason;
    bool is_telling = false;  // otherwise it has little more against it than that it ran
  };

  // Of some cases, how many fail.
  struct Share {
    std::uint64_t failing = 0;
    std::uint64_t cases = 0;
  };

  struct Condition {
    std::string text;
    Share inside;  // these two count only cases that it was not chosen on
    Share outside;
  };

  struct NearestPass {
    std::string input;
    std::string difference;  // empty unless it is brief
    Path file;
  };

  Path file;
  std::vector<Line> lines;  // the likeliest first
  std::vector<Fix> fixes;   // the simplest first
  std::optional<Condition> when;
  std::optional<NearestPass> nearest_pass;
  Share tried;
  std::uint64_t edits = 0;  // that were tried
  bool has_tried_likely_edits = false;
  std::string obstacle;  // why none could be
  Path original;         // where the file is kept as it was, once a fix is applied
};

}  // namespace stress
