#pragma once

#include "search/pool.hpp"
#include "search/review/tracing.hpp"
#include "search/sources/corpus.hpp"
#include "search/sources/seeded_cases.hpp"

namespace stress {

// The seeded cases, and between them mutants of those that reached a new branch, brought a comparison closer
// or gave a rare answer.
class GuidedCases final : public CaseSource {
 public:
  // `stored` are inputs that passed; those that a generator can print again are mutated too.
  GuidedCases(SeededCases& seeded, Tracing& tracing, const Budget& budget, Words stored);

  [[nodiscard]] bool allows_batches() const override { return true; }
  [[nodiscard]] bool finished() const override { return seeded_.finished(); }
  std::optional<Task> next(Judge& judge) override;
  void hear(const Task& task, const Judgement& judgement, Triage fate) override;

  [[nodiscard]] std::uint64_t mutants() const { return mutants_; }

 private:
  struct Trial {
    std::size_t entry = 0;
    std::vector<Draw> raised;  // above all that its parent drew at that site
  };

  bool is_our_turn();
  std::optional<Task> study(Judge& judge);
  std::optional<Task> mutant();
  Task task_for(Script script);
  void watch(Task& task);
  void learn_cost(const Trial& trial, const Judgement& judgement);

  SeededCases& seeded_;
  Tracing& tracing_;
  std::uint64_t cases_before_waiting_;  // for the traced builds, so that a short search is guided too
  Words stored_;
  std::vector<Script> rare_;
  Dice dice_;
  Corpus corpus_;
  Clock::time_point start_ = Clock::now();
  bool has_begun_ = false;
  std::map<std::uint64_t, Trial> trials_;            // by their tags
  std::map<std::uint32_t, std::uint64_t> ceilings_;  // by site: higher values made a case slow
  std::uint64_t tags_ = 0;
  std::uint64_t mutants_ = 0;
  std::uint64_t seeded_cases_ = 0;
  std::uint64_t since_news_ = 0;
  Duration seeded_time_{};
  Duration credit_{};  // time that is ours to spend
};

}  // namespace stress
