#pragma once

#include <algorithm>

#include "runtime/batch.hpp"
#include "util/units.hpp"

namespace stress {

// How many cases to put in the next batch. It should be over soon, as its source hears nothing until then.
class BatchSize {
 public:
  [[nodiscard]] std::size_t cases() const { return cases_; }

  // One slow case does not end the batches.
  void adapt(std::size_t judged, Duration taken) {
    constexpr Duration kTimeOfABatch = std::chrono::milliseconds(3);
    const auto fitting = static_cast<std::size_t>(kTimeOfABatch * judged / (taken + Duration(1)));
    cases_ =
        std::min<std::size_t>(std::clamp(fitting, (cases_ + 1) / 2, 2 * cases_), protocol::Batch::kMostRuns);
  }

 private:
  std::size_t cases_ = 1;
};

}  // namespace stress
