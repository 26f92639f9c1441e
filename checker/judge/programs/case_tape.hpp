#pragma once

#include <span>

#include "engine/shared_memory.hpp"
#include "store/case.hpp"

namespace stress {

// One worker's tape. The number of tests and the ranges among a generator's arguments are draws on it, beside
// the generator's own, so whatever edits a tape edits them too.
class CaseTape {
 public:
  enum Site : std::uint32_t { kTestCount, kTestSeed, kFirstRange, kOurSites = 256 };

  // Whether a draw was made around a generator, not by it.
  static bool is_ours(const Draw& draw) { return draw.site < kOurSites; }

  void start(const Script& script);

  // A draw in 0..max that is made in the driver.
  std::uint64_t draw(std::uint64_t max, std::uint32_t site, Draw::Kind kind);
  std::uint64_t draw_instead_of(std::uint64_t natural, std::uint64_t max, std::uint32_t site,
                                Draw::Kind kind) {
    return tape_->draw(natural, max, site, kind);
  }
  void open_element() { tape_->element_opens = true; }

  // For a generator whose sizes are ours to choose.
  void ignore_steered_seed();
  [[nodiscard]] std::optional<unsigned> extreme() const { return extreme_; }
  [[nodiscard]] const format::Aim& aim() const { return aim_; }

  // How many draws are settled whatever the generator would like, and whether that is all that count.
  [[nodiscard]] std::uint64_t dictated() const {
    return tape_->plan.fill == Tape::Fill::zero ? tape_->plan.limit : tape_->plan.given;
  }
  [[nodiscard]] bool is_all_dictated() const { return tape_->plan.fill == Tape::Fill::zero; }

  // A generator program may have to run more than once, and each run starts from the mark.
  void mark(std::uint32_t seed);
  void return_to_mark();
  [[nodiscard]] Tape* shared() const { return &*tape_; }
  [[nodiscard]] int descriptor() const { return tape_.descriptor(); }

  [[nodiscard]] std::span<const Draw> recorded() const;  // as far as the plan's limit
  [[nodiscard]] bool is_whole() const { return tape_->position <= tape_->plan.limit; }
  [[nodiscard]] std::vector<SiteHabit> habits() const;
  [[nodiscard]] bool was_steered() const { return is_steering() && tape_->steering.has_bent; }

 private:
  [[nodiscard]] bool is_steering() const { return tape_->plan.fill == Tape::Fill::steered; }
  void start_steering(const Script& script);

  SharedMemory<Tape> tape_;
  std::optional<unsigned> extreme_;
  format::Aim aim_;
  std::uint64_t chance_ = 0;
  std::uint32_t marked_seed_ = 0;
  std::uint64_t marked_position_ = 0;
  Steering marked_steering_{};
};

}  // namespace stress
