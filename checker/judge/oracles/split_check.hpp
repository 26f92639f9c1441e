#pragma once

#include "judge/oracles/referees.hpp"

namespace stress {

// --check, which speaks of one test. Nothing in an output shows where the next test's starts, so the programs
// run on each test alone. What the solution printed for them together must then be accounted for too.
class SplitCheck final : public Oracle {
 public:
  explicit SplitCheck(std::optional<format::Format> format) : format_(std::move(format)) {}

  Outcome assess(Runners& runners, ProgramInRole& author, const Run& run, Answer& answer) const override;

 private:
  Outcome assess_one(Runners& runners, ProgramInRole& author, const Run& run, Answer& answer) const;
  Outcome assess_several(Runners& runners, ProgramInRole& solution, const Run& run, const Words& tests,
                         std::size_t most, std::string_view together) const;

  std::optional<format::Format> format_;
  Referees checker_;
};

}  // namespace stress
