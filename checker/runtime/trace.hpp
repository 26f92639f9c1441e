#pragma once

#include <cstdint>

namespace stress {

// What a second build of a program did in one run, in memory that it shares with the driver, which can so
// read it even if the program is killed. It takes the tape's descriptor. python/stress_traced.py has the
// same layout.
struct Trace {
  static constexpr unsigned kMostSites = 1 << 13;  // of either kind
  static constexpr unsigned kPairsKept = 64;       // the first that each comparison sees

  struct Pair {
    std::int64_t left;
    std::int64_t right;
  };

  std::uint64_t blocks;  // in all, by a build that only counts them
  std::uint64_t hits[kMostSites];
  std::uint64_t pair_counts[kMostSites];
  Pair pairs[kMostSites][kPairsKept];
};

}  // namespace stress
