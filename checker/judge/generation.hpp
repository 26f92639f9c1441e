#pragma once

#include <span>

#include "engine/tape_file.hpp"
#include "judge/cast.hpp"

namespace stress {

// The habit of one draw site (see runtime/steering.hpp).
struct Gene {
  std::uint32_t site;
  std::uint64_t gene;
};

// How a case's draws are decided. By default the generator decides, and nothing is recorded.
struct Script {
  std::span<const std::uint64_t> values;       // replayed first
  Tape::Plan plan;                             // its `given` follows from `values`
  std::optional<std::span<const Gene>> genes;  // steer by these, not by the seed
  std::optional<std::size_t> recipe;           // use this one, whatever the seed
};

// Turns a seed into an input. The number of tests and the ranges among the generator's arguments are draws
// on the same tape as the generator's own, so whatever edits a tape edits them too.
class Generation {
 public:
  using Runs = std::function<Run(const Actor& generator, const Words& arguments)>;

  Generation(const Cast& cast, os::MemoryFile& output) : cast_(cast), output_(output) {}

  [[nodiscard]] Wiring wiring();

  // Leaves the input in the output file. Returns the generator's last run, which is the one that failed if
  // any did.
  Run produce(Seed seed, const Script& script, const Runs& run);

  // Of the last input. It has draws if it was recorded and stayed within the plan's limit.
  [[nodiscard]] Actor& generator() const { return *cast_.recipes.at(recipe_).generator; }
  [[nodiscard]] const Words& arguments() const { return arguments_; }
  [[nodiscard]] std::optional<std::span<const Draw>> draws() const;
  [[nodiscard]] std::span<const Draw> recorded_draws() const;  // as far as the limit
  [[nodiscard]] std::vector<Gene> genes() const;
  [[nodiscard]] bool was_steered() const {
    return tape_->plan.fill == Tape::Fill::steered && tape_->steering.has_bent;
  }

  // Whether a draw was made here, not by a generator.
  static bool is_ours(const Draw& draw) { return draw.site < kOurSites; }

 private:
  enum Site : std::uint32_t { kTestCount, kTestSeed, kFirstRange, kOurSites = 256 };

  void start_steering(Seed seed, const Script& script);
  Run print_test(std::uint32_t seed, const Runs& run);
  std::uint64_t draw(std::uint64_t max, std::uint32_t site, Draw::Kind kind);

  const Cast& cast_;
  os::MemoryFile& output_;
  os::MemoryFile standard_input_;
  TapeFile tape_;
  std::size_t recipe_ = 0;
  Words arguments_;
  std::uint64_t chance_ = 0;
  std::uint32_t test_seed_ = 0;
  std::uint64_t test_start_ = 0;  // on the tape
  Steering steering_at_start_{};
};

}  // namespace stress
