#pragma once

#include "edit/syntax/outline.hpp"

namespace stress::edit {

// javac wants proof that each variable is set and each method returns, which variants that are chosen at run
// time take away. These changes of single tokens give that proof, and keep the meaning of a program that
// compiles.
Changes proofs_of_flow(const Outline& outline);

}  // namespace stress::edit
