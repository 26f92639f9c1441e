#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <unordered_map>

#include "engine/engine.hpp"

namespace stress {

// A program's slow, successful runs, so that it need not see an input twice. All workers share them.
class KnownRuns {
 public:
  void keep(const Wiring& wiring, const Run& run);

  // If the wiring's input is known, puts its output in place.
  std::optional<Run> recall(const Wiring& wiring) const;

 private:
  struct Known {
    std::string output;
    os::Usage usage;
  };

  mutable std::mutex mutex_;
  std::unordered_map<std::string, Known> by_input_;
  std::atomic<Bytes> size_ = 0;
};

}  // namespace stress
