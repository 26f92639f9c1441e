#pragma once

#include "judge/programs/runners.hpp"

// Whether an answer is right.
namespace stress {

// What a case's solutions are held against.
struct Answer {
  enum class Kind {
    none,    // the expected file is empty
    output,  // it holds a right output
    notes,   // it holds what a checker needs, which may be no valid output
  };
  Kind kind = Kind::none;
  std::optional<double> points;  // that the interactor gave the reference
};

// Holds the actual output, which `author` printed in `run`, against the expected one, by the checker if there
// is one.
Outcome assess_output(Runners& runners, ProgramInRole& author, const Run& run, const Answer& answer);

// Lets `speaker` talk to the interactor, whose output file becomes the actual output. The reference's points
// go into the answer.
Outcome assess_conversation(Runners& runners, ProgramInRole& speaker, Dialogue& dialogue, Answer& answer);

}  // namespace stress
