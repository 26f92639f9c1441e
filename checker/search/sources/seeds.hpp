#pragma once

#include "problem/seed.hpp"

namespace stress {

// The cases that follow a seed: two plain ones, a steered one, and so on. Any of its seeds starts the rest of
// the same sequence, and no plain seed comes back before all 2^31 have been seen.
class SeedSequence {
 public:
  // Without `steers` the steered cases are left out, but for `first` itself.
  explicit SeedSequence(Seed first, bool steers = false);

  [[nodiscard]] Seed operator[](std::uint64_t index) const;

 private:
  Seed first_;
  bool steers_;
  std::uint64_t start_;  // the place of `first` among all cases
};

// Where a search without --seed starts: at $STRESS_SEED, if that is set.
Seed random_seed();

}  // namespace stress
