#pragma once

#include <array>

#include "judge/inputs/scale.hpp"
#include "util/units.hpp"

namespace stress {

// Decides which scales are worth judging. It starts with the smallest and widens, by the count of cases
// alone; then it holds back whichever dimensions prove to make the reference slow, or to get cases dropped.
class Growth {
 public:
  // How the reference, or whatever comes before it, took a case.
  struct Trial {
    Duration reference_time{};
    bool timed_out = false;
    bool dropped = false;
  };

  // `start_up` is what a fresh process of the reference costs.
  Growth(std::span<const format::Dimension> dimensions, Duration start_up);

  [[nodiscard]] bool admits(const Scale& scale) const;
  void count_case() { ++cases_; }
  void hear(const Scale& scale, const Trial& trial);

  // What the programs spent on a case that was judged, beyond starting up.
  void hear_cost(Duration cost);

  // Whether every run costs much whatever its input, as when a program builds a sieve. Sizes then widen
  // faster.
  [[nodiscard]] bool runs_are_scarce() const;
  [[nodiscard]] Duration fixed_cost() const { return runs_are_scarce() ? least_cost_ : Duration(); }

  // Far below what it admits, and so not worth a scarce run.
  [[nodiscard]] bool is_tiny(const Scale& scale) const;

  // So small that a reference has no excuse.
  [[nodiscard]] bool is_small(const Scale& scale) const;

  // How long to wait for the reference. Nothing until it has answered once.
  [[nodiscard]] std::optional<Duration> patience() const;

  [[nodiscard]] bool holds_back() const;

 private:
  static constexpr int kLevels = 130;  // two for each bit of a reach

  struct Record {
    std::uint64_t cases = 0;
    std::uint64_t dropped = 0;
    std::uint64_t slow = 0;
    Duration time{};

    Record& operator+=(const Record& other);
  };

  struct Axis {
    bool is_length = false;
    int top = 0;    // the level of its span
    int limit = 0;  // the highest level admitted
    Duration next_try{};
    int setbacks = 0;
    std::array<Record, kLevels> records{};

    [[nodiscard]] Record between(int first, int end) const;
  };

  [[nodiscard]] std::uint64_t longest() const;
  [[nodiscard]] Duration quick() const;
  void blame_for_slowness(const Scale& scale, Duration cost);
  void blame_for_drops(const Scale& scale);
  void hold_back(Axis& axis, int level, Duration cost);
  void widen_one();

  std::vector<Axis> axes_;
  Duration start_up_;
  std::optional<Duration> quickest_;
  Duration spent_{};
  std::uint64_t cases_ = 0;
  std::uint64_t heard_ = 0;
  std::size_t turn_ = 0;
  std::uint64_t costly_in_a_row_ = 0;
  Duration least_cost_{};  // of those
  bool has_had_cheap_run_ = false;
};

}  // namespace stress
