#pragma once

#include "judge/judgement.hpp"

namespace stress {

enum class Triage {
  pass,
  drop,     // it is probably no input of this problem
  suspect,  // to be confirmed
};

// A case may be dropped only for doubt about its input. Once a solution's output is involved, none is.
inline Triage triage(const Judgement& judgement) {
  if (judgement.passed()) return Triage::pass;
  const Finding& finding = *judgement.finding;
  if (finding.step == Step::solution) return Triage::suspect;
  switch (judgement.subject.validity) {
    case Validity::given:
      return Triage::suspect;
    case Validity::drawn:
      return finding.step == Step::generator || finding.timed_out ? Triage::drop : Triage::suspect;
    case Validity::accepted:
      if (finding.step == Step::reference && judgement.input_is_in_doubt()) return Triage::drop;
      return finding.step == Step::validator && finding.blame == Blame::usage ? Triage::drop
                                                                              : Triage::suspect;
    case Validity::doubtful:
      break;
  }
  return Triage::drop;
}

}  // namespace stress
