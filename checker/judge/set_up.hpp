#pragma once

#include "judge/judge.hpp"

namespace stress {

// Looks for a cause outside the programs' logic, by trying the case again with it removed: stray white space
// in a stored case, or a file that a program opens. One that is found becomes the failure's diagnosis, and
// moves the blame if it is the reference that opens the file.
void examine_set_up(Failure& failure, const Cast& cast);

}  // namespace stress
