#pragma once

#include "problem/seed.hpp"

namespace stress {

// The cases that follow a seed. Any of its seeds starts the rest of the same sequence, and none comes back
// before all 2^31 have been seen.
class SeedSequence {
 public:
  explicit SeedSequence(Seed first);

  [[nodiscard]] Seed operator[](std::uint64_t index) const;

 private:
  std::uint64_t start_;
};

Seed random_seed();

}  // namespace stress
