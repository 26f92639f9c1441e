#pragma once

#include "judge/oracles/oracle.hpp"
#include "statement/fixed_part.hpp"

namespace stress {

// Compares with the reference's output, or with a stored one.
class ExpectedOutput final : public Oracle {
 public:
  // With a fixed part, several answers are allowed.
  explicit ExpectedOutput(std::optional<statement::FixedPart> fixed = {}) : fixed_(std::move(fixed)) {}

  Outcome assess(Runners& runners, ProgramInRole& author, const Run& run, Answer& answer) const override;

 private:
  std::optional<statement::FixedPart> fixed_;
};

}  // namespace stress
