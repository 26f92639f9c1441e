#pragma once

#include <set>

#include "judge/judgement.hpp"
#include "runtime/dice.hpp"

namespace stress {

// Cases that are worth varying, and mutants of their tapes.
class Lineage {
 public:
  explicit Lineage(std::uint64_t seed) : dice_(seed) {}

  // Its case is to be printed again, with its draws kept.
  void study(Script script);
  [[nodiscard]] bool is_empty() const { return unstudied_.empty() && parents_.empty(); }

  // One that was to be studied, or else a mutant. Nothing means "ask again".
  std::optional<Task> next();

  static bool is_heir(const Task& task);

  // Makes a parent of an heir, unless it is long, slow or known.
  void adopt(const Task& task, const Judgement& judgement);

 private:
  struct Parent {
    Script script;
    std::vector<Draw> draws;
  };

  Dice dice_;
  std::vector<Script> unstudied_;
  std::vector<Parent> parents_;
  std::set<std::uint64_t> inputs_;  // their hashes
};

}  // namespace stress
