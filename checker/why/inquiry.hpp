#pragma once

#include <set>

#include "search/explanation.hpp"
#include "search/failure/listener.hpp"

// From a counterexample to its cause (docs/why.md).
namespace stress::why {

// A failure to explain, and the time for it.
struct Inquiry {
  const Problem& problem;
  const Programs& programs;
  ProgramInRole& solution;
  const Failure& failure;
  Listener& listener;
  Clock::time_point start;
  Duration budget;

  [[nodiscard]] Duration left() const { return budget - since(start); }
  [[nodiscard]] bool is_about_a_limit() const {
    return failure.verdict != Verdict::wrong_answer && failure.verdict != Verdict::runtime_error;
  }
};

// A case on which the solution has been judged.
struct Example {
  Case subject;  // with its input, and the answer if there is one
  bool fails = false;
  bool compares = true;
  bool is_drawn = false;  // without regard to the failure
  Duration cpu{};
  std::optional<std::set<unsigned>> lines;  // that ran, if it was observed

  [[nodiscard]] const std::string& input() const { return *subject.input; }
};

using Examples = std::deque<Example>;  // the first is the failure itself

Example example_of(const Failure& failure, const Programs& programs);

}  // namespace stress::why
