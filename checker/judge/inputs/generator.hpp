#pragma once

#include "judge/programs/runners.hpp"
#include "util/hash.hpp"

namespace stress {

// Turns a tape into text. All workers share one, and each brings its own runners.
class Generator {
 public:
  virtual ~Generator() = default;

  // Prints one test into `runners.input`, drawing from `runners.tape`. If the user can print the same by
  // hand, `command` says how.
  virtual Outcome print(std::uint32_t seed, Runners& runners, Words& command) const = 0;

  // Says what `print` will run (see Engine::enqueue).
  virtual void enqueue(std::uint32_t /*seed*/, Runners& /*runners*/) const {}

  // The tape that prints a valid input again, if it can work that out.
  virtual std::optional<std::vector<std::uint64_t>> tape_of(std::string_view /*input*/,
                                                            Runners& /*runners*/) const {
    return std::nullopt;
  }

  // Adds all that decides what it prints.
  virtual void add_to(Digest& fingerprint) const = 0;

  [[nodiscard]] virtual Path source() const = 0;
  [[nodiscard]] virtual bool uses_tape() const { return true; }
  [[nodiscard]] virtual ProgramInRole* program() const { return nullptr; }

  // The ways in which its inputs can be large, if their sizes are ours to choose.
  [[nodiscard]] virtual std::span<const format::Dimension> dimensions() const { return {}; }
  // Whether its first draw is the number of tests, of which it may have many.
  [[nodiscard]] virtual bool draws_test_count_first() const { return false; }
  [[nodiscard]] virtual bool knows_every_rule() const { return false; }
  [[nodiscard]] virtual bool is_the_users() const { return false; }  // who vouches for what it prints
};

// The user's generator, with one list of arguments.
class GeneratorProgram final : public Generator {
 public:
  GeneratorProgram(ProgramInRole& program, Words arguments)
      : program_(program), arguments_(std::move(arguments)) {}

  Outcome print(std::uint32_t seed, Runners& runners, Words& command) const override;
  void enqueue(std::uint32_t seed, Runners& runners) const override;
  void add_to(Digest& fingerprint) const override;
  [[nodiscard]] Path source() const override { return program_.program.source; }
  [[nodiscard]] bool uses_tape() const override { return program_.program.uses_tape; }
  [[nodiscard]] ProgramInRole* program() const override { return &program_; }
  [[nodiscard]] bool is_the_users() const override { return program_.unchecked.empty(); }

 private:
  // Returns the arguments for this seed.
  Words prepare(std::uint32_t seed, Runners& runners) const;

  ProgramInRole& program_;
  Words arguments_;
};

// Prints a line with a number of tests, from 1 to `most`, and then that many tests.
Outcome print_several(const Generator& generator, std::uint64_t most, Runners& runners);

}  // namespace stress
