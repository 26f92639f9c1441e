#pragma once

#include "judge/judge.hpp"

namespace stress {

// A case that did not pass at first sight, perhaps only because of a warm engine or a busy machine.
struct Suspect {
  Case subject;
  Outcome outcome;
  Failure evidence;
};

// Gives fresh processes the last word; nothing else should be running. Returns no failure if they all
// pass, and then `suspect.evidence.flaky` says whether that is a disagreement worth keeping.
std::optional<Failure> confirm(Judge& judge, Suspect& suspect, Contenders solutions);

}  // namespace stress
