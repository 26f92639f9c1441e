#pragma once

#include "judge/oracles/oracle.hpp"

namespace stress {

// The checker has the word. Without one, the interactor has had it.
class Referees final : public Oracle {
 public:
  Outcome assess(Runners& runners, ProgramInRole& author, const Run& run, Answer& answer) const override;
};

// Lets `speaker` talk to the interactor, whose output file becomes the actual output. The reference's points
// go into the answer.
Outcome assess_conversation(Runners& runners, ProgramInRole& speaker, Dialogue& dialogue, Answer& answer);

}  // namespace stress
