#pragma once

#include "problem/problem.hpp"
#include "search/result.hpp"

namespace stress {

// One line of `stress test`: a solution's verdict on one set of inputs, beside the verdict expected of it.
struct Check {
  enum class Status { ok, failed, skipped, unrated, undecided };

  std::string problem;
  std::string solution;
  std::string profile;            // empty for the stored and the default cases
  std::vector<Verdict> expected;  // empty if problem.toml expects nothing
  Verdict verdict = Verdict::pass;
  Status status = Status::ok;
  std::optional<Failure> failure;
};

template <>
inline constexpr auto kNames<Check::Status> = std::to_array<std::string_view>({"ok", "failed", "skipped",
                                                                               "unrated", "undecided"});

// The solutions of `problem` worth running on its profile: those expected to pass or to fail just there.
std::vector<Source> solutions_to_check(const Problem& problem);

// Rates a solution's result. Unless `full`, an expected verdict that depends on time counts as skipped.
Check rate(const Problem& problem, const SolutionResult& result, bool full);

// Whether a workspace declares that the solution passes. Of loose files, none is known to be right.
bool is_right(const Problem& problem, const std::string& solution);

// Whether the failure is one that `problem` expects.
bool is_expected(const Problem& problem, const Failure& failure);

}  // namespace stress
