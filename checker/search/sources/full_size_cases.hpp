#pragma once

#include "search/sources/case_source.hpp"

namespace stress {

// Inputs of the greatest lengths and of extreme shapes. They are for the solutions alone, for crashes and
// limits, unless the reference can take them too.
class FullSizeCases final : public CaseSource {
 public:
  FullSizeCases(const Programs& programs, std::size_t generator, Seed seed, bool reference_may_cope);

  [[nodiscard]] bool finished() const override {
    return next_ == kRounds * format::kExtremeShapes || is_stuck_;
  }
  std::optional<Task> next(Judge& judge) override;
  void hear(const Task& task, const Judgement& judgement, Triage fate) override;

  // Whether another input of each shape would fit in this time.
  [[nodiscard]] bool is_cheap(Duration time) const { return spent_ < time; }

 private:
  static constexpr unsigned kRounds = 16;  // of every shape, with other seeds

  std::size_t generator_;
  Seed seed_;
  bool compares_;
  bool needs_reference_;  // nothing else knows every rule of an input
  bool is_stuck_;
  unsigned next_ = 0;
  Duration spent_{};
};

}  // namespace stress
