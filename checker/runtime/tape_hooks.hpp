#pragma once

#include "runtime/tape.hpp"

namespace stress::runtime {

extern Tape* tape;  // null when the generator is run by hand

void attach_tape();

}  // namespace stress::runtime
