#pragma once

#include <atomic>

#include "judge/oracles/expected_output.hpp"

namespace stress {

constexpr std::string_view kLeakBetweenTests =
    "look for state that is not cleared between tests, or input that is left unread after an early answer";

// Where no answer is known: the tests of one input are independent, so a solution must print the same for
// them together as one by one.
class OneByOne final : public Oracle {
 public:
  OneByOne(format::Format format, std::vector<statement::Sample> samples,
           std::optional<statement::FixedPart> fixed)
      : format_(std::move(format)), samples_(std::move(samples)), fixed_(fixed), known_(std::move(fixed)) {}

  Outcome assess(Runners& runners, ProgramInRole& author, const Run& run, Answer& answer) const override;

 private:
  struct Mismatch {
    std::string one_by_one;
    std::string message;
  };

  [[nodiscard]] std::optional<Mismatch> mismatch(Runners& runners, ProgramInRole& solution,
                                                 std::string_view input, std::string_view together) const;
  [[nodiscard]] bool samples_show_dependence(Runners& runners, ProgramInRole& solution) const;

  format::Format format_;
  std::vector<statement::Sample> samples_;
  std::optional<statement::FixedPart> fixed_;
  ExpectedOutput known_;
  mutable std::atomic<bool> are_dependent_ = false;
};

}  // namespace stress
