#pragma once

#include "judge/judge.hpp"

namespace stress {

// Rules out the set-up before a program's logic is blamed, by trying the case again with each cause removed:
// a generator that printed nothing or a count of its own under --multitest, stray white space in a stored
// case, or a file that a program uses in place of a stream. Stray space becomes the failure's diagnosis; the
// others make it an error of that program.
void examine_set_up(Failure& failure, const Programs& programs);

// For a generator whose inputs have all been blank. Nothing if that may be right, as in a problem without
// input.
std::optional<Failure> examine_blank_inputs(const Generator& generator, const Programs& programs);

// For programs whose outputs have all been blank, as on this case.
Failure examine_blank_outputs(const Case& subject, const Programs& programs);

}  // namespace stress
