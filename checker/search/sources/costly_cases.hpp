#pragma once

#include <map>

#include "search/search.hpp"
#include "search/sources/aims.hpp"

namespace stress {

// Climbs toward one solution's costliest input: first a habit for each draw site, then single draws. The cost
// is in basic blocks, by a second build that counts them, where the language allows; otherwise it is CPU
// time.
class CostlyCases final : public CaseSource {
 public:
  struct Record {
    std::uint64_t cost = 0;
    Duration cpu{};
    std::optional<Case> subject;
  };

  CostlyCases(const Search& search, ProgramInRole& solution, Seed seed);

  [[nodiscard]] bool finished() const override;
  std::optional<Task> next(Judge& judge) override;
  void hear(const Task& task, const Judgement& judgement, Triage fate) override;

  [[nodiscard]] const Record& costliest() const { return costliest_; }
  [[nodiscard]] const Record& slowest() const { return slowest_; }  // time also sees library calls and caches
  [[nodiscard]] bool counts_blocks() const { return measured_ != &solution_; }
  [[nodiscard]] const auto& curve() const { return curve_; }

 private:
  // An edit of the best case. Workers try several at once, so one may be made again on a newer best.
  struct Mutation {
    std::optional<Seed> seed;
    std::optional<Corner> corner;
    std::vector<std::pair<std::size_t, std::uint64_t>> habits;  // by the site's place
    std::vector<std::pair<std::size_t, std::uint64_t>> values;  // by the draw's place
    std::optional<std::uint64_t> size;  // the first draw, with the rest left to the habits
  };

  struct Trial {
    Mutation mutation;
    std::uint64_t parent = 0;  // which best it was made from
    std::uint64_t parent_cost = 0;
  };

  std::optional<Mutation> next_planned();
  Mutation mutate_habit();
  Mutation mutate_draws();
  Task task_for(Mutation mutation);
  std::uint64_t pick(std::uint64_t count) { return mix(++chance_) % count; }

  const Search& search_;
  ProgramInRole& solution_;
  ProgramInRole* measured_;
  std::uint64_t chance_;
  std::uint64_t best_cost_ = 0;  // of the case that is being mutated, as are the next three
  Script script_;
  std::vector<SiteHabit> habits_;
  std::vector<Draw> draws_;                // only the first, if there are too many to mutate
  std::uint64_t generation_ = 0;           // counts the changes of the best case
  std::map<std::uint64_t, Trial> trials_;  // those being judged, by their tags
  std::uint64_t tags_ = 0;
  std::deque<Mutation> to_repeat_;
  std::optional<Case> to_time_;  // so slow in the counting build that the real one may exceed its limit
  std::vector<Corner> corners_;
  std::size_t corners_tried_ = 0;
  std::size_t habits_tried_ = 0;
  std::uint64_t sizes_tried_ = 0;
  Record costliest_;
  Record slowest_;
  std::map<std::uint64_t, std::uint64_t> curve_;  // the highest cost seen at each input size
};

}  // namespace stress
