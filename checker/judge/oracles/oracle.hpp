#pragma once

#include "judge/programs/runners.hpp"

namespace stress {

// What a case's solutions are held against.
struct Answer {
  enum class Kind {
    none,    // the expected file is empty
    output,  // it holds a right output
    notes,   // it holds what a checker needs, which may be no valid output
  };
  Kind kind = Kind::none;
  std::optional<double> points;           // that the interactor gave the reference
  std::optional<std::string> also_right;  // the reference's output, where it may differ from a stored one
};

// Decides whether an output is right. All workers share one.
class Oracle {
 public:
  virtual ~Oracle() = default;

  // Of `runners.actual`, which `author` printed in `run`. That is the reference if the answer is a stored
  // one.
  virtual Outcome assess(Runners& runners, ProgramInRole& author, const Run& run, Answer& answer) const = 0;
};

// That `author` printed a wrong output.
Finding wrong(ProgramInRole& author, const Run& run, std::string_view why,
              Finding::Evidence evidence = Finding::Evidence::plain);

}  // namespace stress
