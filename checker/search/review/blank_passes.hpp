#pragma once

#include <map>

#include "judge/judgement.hpp"

namespace stress {

// Notices when the cases that passed had nothing in them, which makes the pass a fault of the set-up.
class BlankPasses {
 public:
  explicit BlankPasses(const Programs& programs) : programs_(programs) {}

  void note(const Judgement& judgement, bool was_compared);

  // Runs the programs again, to name the cause.
  [[nodiscard]] std::optional<Failure> fault() const;

 private:
  const Programs& programs_;
  std::map<const Generator*, bool> has_printed_;
  bool has_answers_ = false;        // an output was not blank, or a stored answer says that it should be
  std::optional<Case> unanswered_;  // the first case without one
};

}  // namespace stress
