#pragma once

#include "judge/judge.hpp"

namespace stress {

// What fresh processes make of a case that did not pass at first sight.
struct Confirmation {
  enum class Kind {
    failed,
    cleared,
    disagreement,  // it failed on a warm engine, and never in a fresh process
  };
  Kind kind;
  Judgement judgement;  // the one that failed; for a cleared case, the one that passed
  bool flaky = false;
};

// Gives fresh processes the last word; nothing else should be running. A failure that one of them has shown
// is never discarded, unless it is a time-out that load can explain. `solutions` is the one under suspicion,
// or all if the case failed before any had run.
Confirmation confirm(Judge& judge, Judgement suspect, SolutionList solutions);

}  // namespace stress
