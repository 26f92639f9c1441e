#pragma once

#include <vector>

#include "search/explanation.hpp"
#include "search/review/reach.hpp"
#include "store/failure.hpp"
#include "util/units.hpp"

namespace stress {

// A solution's slowest input, and what it used there in a fresh process.
struct Worst {
  std::string text;
  Path input;  // where it is saved
  os::Usage usage;
  Limits limits;
  bool counts_blocks = false;  // else the curve's costs are microseconds
  std::vector<std::pair<std::uint64_t, std::uint64_t>>
      curve;  // input sizes, ascending, and their highest costs
};

// How far an exhaustive search got.
struct Exhaustion {
  bool complete = false;
  std::string statement;
};

struct SampleVerdict {
  std::string name;
  std::optional<Verdict> verdict;  // none if it was not run
  Duration time{};
  std::string message;
};

struct SolutionResult {
  std::string name;
  Verdict verdict = Verdict::pass;
  std::optional<Failure> failure;
  std::optional<Worst> worst;
  std::vector<SampleVerdict> samples;  // if it failed on one of several
};

struct EngineUse {
  std::string role;
  Path program;
  std::string engine;
  Duration time{};
};

// Where new cases came from.
struct Inputs {
  std::optional<InputSource> source;
  Words unread;                     // of the statement
  std::string guess;                // in the short notation
  bool are_the_generators = false;  // alone, so that its sizes are all that was tried
  Path unused_statement;            // one that could give larger inputs
};

// What a command that judges cases has found.
struct Result {
  std::uint64_t cases = 0;
  std::uint64_t distinct = 0;
  std::uint64_t guided = 0;  // mutants, judged or dropped
  Duration elapsed{};
  std::optional<Seed> seed;
  Words warnings;
  std::vector<EngineUse> engines;
  Duration drawing{};  // and checking inputs, in the driver
  std::vector<SolutionResult> solutions;
  std::optional<std::size_t> first_failed;  // an index into `solutions`
  std::optional<Failure> fault;             // of anything but a solution
  bool interrupted = false;
  std::uint64_t dropped = 0;  // made-up cases that the generator, a validator or the reference would not have
  std::optional<Exhaustion> exhaustion;
  bool answers_judged = true;
  bool compared_tests = false;  // together against one by one
  Inputs inputs;
  Reach reach;
  std::optional<Explanation> why;

  // A proven counterexample stands whatever happened after it was found.
  [[nodiscard]] const Failure* headline() const {
    const bool stands = first_failed && (!fault || solutions[*first_failed].verdict != Verdict::undecided);
    const std::optional<Failure>& failure = stands ? solutions[*first_failed].failure : fault;
    return failure ? &*failure : nullptr;
  }

  [[nodiscard]] Verdict verdict() const {
    if (const Failure* failure = headline()) return failure->reported();
    return interrupted ? Verdict::interrupted : Verdict::pass;
  }
};

}  // namespace stress
