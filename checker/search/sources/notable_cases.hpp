#pragma once

#include "runtime/dice.hpp"
#include "search/sources/case_source.hpp"
#include "search/sources/growth.hpp"

namespace stress {

// Inputs of the scales that growth admits, made of numbers that matter. They depend on the programs' texts,
// so they have no seed.
class NotableCases final : public CaseSource {
 public:
  NotableCases(const Programs& programs, const Growth& growth, Seed seed);

  [[nodiscard]] bool allows_batches() const override { return true; }
  [[nodiscard]] bool finished() const override { return time_outs_ >= kMostTimeOuts; }
  std::optional<Task> next(Judge& judge) override;
  void hear(const Task& task, const Judgement& judgement, Triage fate) override;

 private:
  static constexpr int kMostTimeOuts = 3;

  const Growth& growth_;
  std::size_t generator_;
  std::shared_ptr<const format::Integers> constants_;
  Dice dice_;
  int time_outs_ = 0;
};

}  // namespace stress
