#pragma once

#include "judge/judgement.hpp"

namespace stress {

// What stands between a finding on this case and a proof. Nothing else makes a failure undecided.
Doubts doubts_about(const Finding& finding, const Judgement& judgement, const Unknowns& unknowns);

// Whether no other case could show a failure with fewer doubts.
bool is_conclusive(const Doubts& doubts, const Programs& programs);

inline bool has_doubt(const Doubts& doubts, Doubt::Kind kind) {
  return std::ranges::count(doubts, kind, &Doubt::kind) > 0;
}

}  // namespace stress
