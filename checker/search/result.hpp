#pragma once

#include <vector>

#include "problem/failure.hpp"
#include "util/units.hpp"

namespace stress {

struct SolutionResult {
  std::string name;
  Verdict verdict = Verdict::pass;
  std::optional<Failure> failure;
};

struct EngineUse {
  std::string role;
  Path program;
  std::string engine;
  Duration time{};
};

// What a command that judges cases has found.
struct Result {
  std::uint64_t cases = 0;
  std::uint64_t distinct = 0;
  Duration elapsed{};
  std::optional<Seed> seed;
  Words warnings;
  std::vector<EngineUse> engines;
  std::vector<SolutionResult> solutions;
  std::optional<std::size_t> first_failed;  // an index into `solutions`
  std::optional<Failure> fault;             // of anything but a solution
  bool interrupted = false;

  // A counterexample stands whatever happened after it was found.
  [[nodiscard]] const Failure* headline() const {
    const std::optional<Failure>& failure = first_failed ? solutions[*first_failed].failure : fault;
    return failure ? &*failure : nullptr;
  }

  [[nodiscard]] Verdict verdict() const {
    if (const Failure* failure = headline()) return failure->verdict;
    return interrupted ? Verdict::interrupted : Verdict::pass;
  }
};

}  // namespace stress
