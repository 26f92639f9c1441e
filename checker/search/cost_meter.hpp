#pragma once

#include "judge/judge.hpp"
#include "os/temp_folder.hpp"

namespace stress {

struct Cost {
  std::uint64_t blocks = 0;  // 0 where they cannot be counted
  Duration cpu{};
  bool alarming = false;  // the real build may fail or exceed a limit on this input

  // The number to raise.
  [[nodiscard]] std::uint64_t value() const {
    return blocks != 0 ? blocks : static_cast<std::uint64_t>(cpu.count());
  }
};

// Measures a solution on the judge's current input: in basic blocks, by a second build that counts them,
// where the language allows; otherwise in CPU time.
class CostMeter {
 public:
  CostMeter(Actor& solution, Judge& judge);

  // Nothing if the input is invalid.
  std::optional<Cost> measure();

  [[nodiscard]] bool counts_blocks() const { return runner_.has_value(); }

 private:
  Actor& solution_;
  Judge& judge_;
  Actor counting_;
  os::TempFolder folder_;
  os::MemoryFile input_;
  os::MemoryFile output_;
  TapeFile counter_;
  std::optional<Runner> runner_;
};

}  // namespace stress
