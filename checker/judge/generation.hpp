#pragma once

#include <span>

#include "engine/tape_file.hpp"
#include "judge/cast.hpp"

namespace stress {

// How a case's draws are decided. By default the generator decides, and nothing is recorded.
struct Script {
  std::span<const std::uint64_t> values;  // replayed first
  Tape::Plan plan;                        // its `given` follows from `values`
};

// Turns a seed into an input: the generator's arguments, its standard input and its tape.
class Generation {
 public:
  using Runs = std::function<Run(const Actor& generator, const Words& arguments)>;

  explicit Generation(const Cast& cast) : cast_(cast) {}

  // Completes the wiring of a generator.
  void connect(Wiring& wiring);

  // Leaves the input in the generator's output file. Returns the run that failed, if one did.
  Run produce(Seed seed, const Script& script, const Runs& run);

  // Of the last input, if it was recorded and its draws stayed within the plan's limit.
  [[nodiscard]] std::optional<std::span<const Draw>> draws() const;

 private:
  const Cast& cast_;
  os::MemoryFile standard_input_;
  TapeFile tape_;
  std::uint64_t seed_ = 0;
};

}  // namespace stress
