#pragma once

#include "judge/stage.hpp"

// Whether an answer is right.
namespace stress {

// Holds the stage's actual output, which `author` printed in `run`, against the expected one, by the checker
// if there is one. Without `has_expected` the checker gets an empty answer file.
Outcome assess_output(Stage& stage, Actor& author, const Run& run, bool has_expected);

// Lets `speaker` talk to the interactor, whose output file becomes the stage's actual output.
Outcome assess_conversation(Stage& stage, Actor& speaker, Dialogue& dialogue);

}  // namespace stress
