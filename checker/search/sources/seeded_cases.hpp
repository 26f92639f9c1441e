#pragma once

#include "search/sources/case_source.hpp"
#include "search/sources/growth.hpp"
#include "search/sources/seeds.hpp"

namespace stress {

// The generators' cases for a sequence of seeds. Those of a generator whose sizes are ours to choose are
// passed over unless growth admits them. Where runs are scarce, most get many tests, or else are not tiny.
class SeededCases final : public CaseSource {
 public:
  // The first case is judged whatever its scale if the user `chose` it.
  SeededCases(const Programs& programs, Seed first, bool chose);

  [[nodiscard]] bool allows_batches() const override { return true; }
  [[nodiscard]] bool finished() const override;
  std::optional<Task> next(Judge& judge) override;
  void hear(const Task& task, const Judgement& judgement, Triage fate) override;

  [[nodiscard]] std::uint64_t skipped() const { return skipped_; }  // steered cases, left unjudged
  [[nodiscard]] Seed first() const { return first_; }
  [[nodiscard]] const std::optional<Growth>& growth() const { return growth_; }
  [[nodiscard]] const std::string& excused_crash() const { return excused_crash_; }  // as a warning

 private:
  std::optional<Task> steered(Seed seed);
  std::optional<Task> grown(Seed seed);
  void hear_packed(const Judgement& judgement, bool dropped);
  [[nodiscard]] std::optional<Scale> scale_for(Seed seed) const;

  const Programs& programs_;
  SeedSequence seeds_;
  Seed first_;
  std::optional<Growth> growth_;
  std::uint64_t next_ = 0;
  std::uint64_t start_ = 0;  // the place of `first_`
  std::uint64_t skipped_ = 0;
  std::uint64_t scarce_runs_ = 0;
  std::uint64_t tiny_in_a_row_ = 0;  // that were passed over
  std::uint64_t packed_tests_ = 32;  // in one input
  int unanswered_ = 0;               // time-outs of a reference that has never answered
  std::string excused_crash_;
  std::optional<std::uint64_t> only_input_;  // its hash, while the generator has printed no other
  std::uint64_t heard_ = 0;
  Duration spent_{};
  Duration wasted_{};  // on dropped steered cases
};

}  // namespace stress
