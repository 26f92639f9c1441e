#pragma once

#include "runtime/steering.hpp"

namespace stress {

// The draws of one generator run, in memory that the driver and the generator share. Every language's hooks
// end up in this code, through runtime/include/stress/hooks.h.
struct Tape {
  static constexpr int kFd = 102;
  static constexpr const char* kVariable = "STRESS_TAPE_V1";  // set when kFd is a tape
  static constexpr std::uint64_t kCapacity = 1 << 24;

  // What a draw past the given ones yields.
  enum class Fill : std::uint8_t { natural, zero, steered };

  // The driver sets these before a run.
  struct Plan {
    std::uint64_t given = 0;  // draws[0..given) hold values to replay; each is lowered to its max if need be
    std::uint64_t limit = kCapacity;  // later draws are natural and unrecorded, which ends any rejection loop
    Fill fill = Fill::natural;
    bool recording = false;
  };

  Plan plan;
  std::uint64_t position;  // the number of draws so far
  std::uint64_t seed;
  std::uint64_t clock_readings;
  std::uint64_t entropy_readings;
  bool element_opens;
  Steering steering;
  Draw draws[kCapacity];

  // `natural` is what the generator would have drawn without us.
  std::uint64_t draw(std::uint64_t natural, std::uint64_t max, std::uint32_t site, Draw::Kind kind) {
    const std::uint64_t at = position++;
    if (at >= plan.limit) return natural;
    const bool steers = plan.fill == Fill::steered && kind != Draw::Kind::seed;
    std::uint64_t value = steers ? steering.bend(natural, max, site) : natural;
    if (at < plan.given) {
      value = draws[at].value < max ? draws[at].value : max;
    } else if (plan.fill == Fill::zero && kind != Draw::Kind::seed) {
      value = 0;
    }
    if (plan.recording) draws[at] = {value, max, site, kind, element_opens};
    element_opens = false;
    return value;
  }

  [[nodiscard]] bool needs_sites() const { return plan.recording || plan.fill == Fill::steered; }

  // How much of it, from the start, a run depends on or has changed.
  [[nodiscard]] std::uint64_t bytes_in_use() const {
    const std::uint64_t recorded = !plan.recording ? 0 : position < plan.limit ? position : plan.limit;
    const std::uint64_t held = recorded > plan.given ? recorded : plan.given;
    if (held > 0) return __builtin_offsetof(Tape, draws) + held * sizeof(Draw);
    if (plan.fill != Fill::steered) return __builtin_offsetof(Tape, steering);
    return __builtin_offsetof(Tape, steering.sites) + steering.site_count * sizeof(Steering::Site);
  }

  void reseed(std::uint64_t new_seed) {
    seed = new_seed;
    clock_readings = entropy_readings = 0;
  }

  // Stands in for every source of chance that takes no seed.
  std::uint64_t entropy() { return mix(seed + (++entropy_readings << 32)); }

  // Stands in for every clock. It differs by seed at any resolution, and moves on, so that waiting loops end.
  std::uint64_t nanoseconds() {
    return seed * 1'000'000'000 + mix(seed) % 500'000'000 + 100'003 * clock_readings++;
  }
};

}  // namespace stress
