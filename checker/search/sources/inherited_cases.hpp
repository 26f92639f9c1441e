#pragma once

#include <unordered_set>

#include "runtime/dice.hpp"
#include "search/sources/case_source.hpp"

namespace stress {

// Another source's cases. While --require drops most of them, mutants of those that it let pass take their
// place, as they are far more likely to pass too.
class InheritedCases final : public CaseSource {
 public:
  // `stored` are inputs that passed.
  InheritedCases(CaseSource& drawn, std::uint64_t seed, Words stored)
      : drawn_(drawn), stored_(std::move(stored)), dice_(seed) {}

  [[nodiscard]] bool allows_batches() const override { return true; }
  [[nodiscard]] bool finished() const override { return drawn_.finished(); }
  std::optional<Task> next(Judge& judge) override;
  void hear(const Task& task, const Judgement& judgement, Triage fate) override;

 private:
  struct Parent {
    Script script;  // without values: `draws` has them
    std::vector<Draw> draws;
  };

  [[nodiscard]] bool is_starving() const;
  std::optional<Task> mutant();

  CaseSource& drawn_;
  Words stored_;
  Dice dice_;
  std::vector<Script> unstudied_;  // they passed, but their draws were not kept
  std::vector<Parent> parents_;
  std::unordered_set<std::uint64_t> inputs_;  // of all parents so far
  std::uint64_t passed_ = 0;                  // of the other source's cases
  std::uint64_t dropped_ = 0;
};

}  // namespace stress
