#pragma once

#include "judge/judgement.hpp"

namespace stress {

// How far the cases that passed went.
struct Reach {
  struct Variable {
    format::Dimension dimension;
    format::Extent compared;  // in the cases whose answers were judged
    format::Extent run;       // in all
  };

  std::vector<Variable> variables;

  void note(const Judgement& judgement, bool was_compared);
};

}  // namespace stress
