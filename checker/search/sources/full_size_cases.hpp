#pragma once

#include <array>
#include <deque>

#include "runtime/dice.hpp"
#include "search/review/timing.hpp"
#include "search/sources/aims.hpp"
#include "search/sources/case_source.hpp"
#include "search/sources/growth.hpp"

namespace stress {

// A ladder of sizes up to the greatest, and then the corners and attacks there. They are for the solutions
// alone, for crashes and limits, beyond the size to which the reference keeps up; the corners come at that
// size too.
class FullSizeCases final : public CaseSource {
 public:
  FullSizeCases(const Programs& programs, SolutionList solutions, const Growth& growth, Seed seed);

  [[nodiscard]] bool finished() const override { return plan_.empty(); }
  std::optional<Task> next(Judge& judge) override;
  void hear(const Task& task, const Judgement& judgement, Triage fate) override;

  // How many cases it takes to have tried the full size.
  [[nodiscard]] std::uint64_t fewest() const { return fewest_; }
  [[nodiscard]] bool is_on_the_ladder() const { return !has_reached_top_ && !finished(); }
  // Whether another input of each shape would fit in this time.
  [[nodiscard]] bool is_cheap(Duration time) const { return spent_ < time; }
  // The corners again, with other seeds and at sizes between.
  void plan_more();

  [[nodiscard]] std::vector<Timing> timings() const;

 private:
  // What a case is for. The reference is given up for each of the last three apart.
  enum Purpose : std::uint8_t { kRung, kBeyondReference, kWithinReference, kTwins, kPurposes };

  struct Planned {
    Corner corner;
    Purpose purpose;
  };

  [[nodiscard]] unsigned timed_shape() const;
  [[nodiscard]] bool has_given_up(Purpose purpose) const;
  [[nodiscard]] Duration patience(Purpose purpose) const;
  void time(const Judgement& judgement);

  std::size_t generator_;
  std::span<const format::Dimension> dimensions_;
  std::size_t widest_ = 0;  // the dimension that the ladder climbs
  std::uint64_t top_ = 0;
  bool needs_reference_;  // nothing else knows every rule of an input
  Duration limit_;
  Duration least_patience_;
  Dice dice_;
  std::vector<Corner> corners_;
  std::shared_ptr<const format::Integers> constants_;
  std::deque<Planned> plan_;
  bool has_ladder_ = false;
  bool has_reached_top_ = false;
  std::uint64_t fewest_ = 0;
  std::uint64_t highest_rung_ = UINT64_MAX;  // above it, the rules allow nothing larger
  std::uint64_t compared_ = 0;               // the highest rung that the reference took
  Duration slowest_reference_{};
  std::array<Duration, kPurposes> wasted_{};  // on a reference that gave no answer
  Duration spent_{};
  std::map<std::string, Timing> timings_;
};

}  // namespace stress
