#pragma once

#include "problem/problem.hpp"
#include "store/failure.hpp"

namespace stress {

// How to judge a problem's programs again in the same way. A failure without a solution means those
// that the flags name.
class Reproduction {
 public:
  // `flags` are those that the problem was loaded with.
  Reproduction(const Problem& problem, Layer flags) : problem_(problem), flags_(std::move(flags)) {}

  [[nodiscard]] Layer flags_for(const Failure& failure) const;

  // The judges that those flags turn off, for a failure that was found without them.
  [[nodiscard]] Layer left_out_for(const Failure& failure) const;

  // A shell command, for the case that `case_flags` name.
  [[nodiscard]] std::string command(const Failure& failure, const Words& case_flags) const;

 private:
  const Problem& problem_;
  Layer flags_;
};

}  // namespace stress
