#pragma once

#include "judge/programs/programs.hpp"

namespace stress {

// Gives built programs that have no checker or interactor the oracle that their statement calls for.
void choose_oracle(Programs& programs, const statement::Facts& facts);

}  // namespace stress
