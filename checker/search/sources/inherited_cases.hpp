#pragma once

#include "search/sources/case_source.hpp"
#include "search/sources/lineage.hpp"

namespace stress {

// Another source's cases. While --require drops most of them, mutants of those that it let pass take their
// place, as they are far more likely to pass too.
class InheritedCases final : public CaseSource {
 public:
  // `stored` are inputs that passed.
  InheritedCases(CaseSource& drawn, std::uint64_t seed, Words stored)
      : drawn_(drawn), stored_(std::move(stored)), dice_(seed), lineage_(~seed) {}

  [[nodiscard]] bool allows_batches() const override { return true; }
  [[nodiscard]] bool finished() const override { return drawn_.finished(); }
  std::optional<Task> next(Judge& judge) override;
  void hear(const Task& task, const Judgement& judgement, Triage fate) override;

 private:
  [[nodiscard]] bool is_starving() const;

  CaseSource& drawn_;
  Words stored_;
  Dice dice_;
  Lineage lineage_;
  std::uint64_t passed_ = 0;  // of the other source's cases
  std::uint64_t dropped_ = 0;
};

}  // namespace stress
