#pragma once

#include "search/case_source.hpp"
#include "search/seeds.hpp"

namespace stress {

// The generators' cases for a sequence of seeds, plain and steered.
class SeededCases final : public CaseSource {
 public:
  SeededCases(Seed first, bool steers) : seeds_(first, steers) {}

  [[nodiscard]] bool finished() const override { return false; }
  std::optional<Task> next(Judge& judge) override;
  void hear(const Task& task, const Judgement& judgement, Triage fate) override;
  [[nodiscard]] std::uint64_t skipped() const override { return skipped_; }

 private:
  SeedSequence seeds_;
  std::uint64_t next_ = 0;
  std::uint64_t skipped_ = 0;
  Duration spent_{};
  Duration wasted_{};  // on dropped cases
};

}  // namespace stress
