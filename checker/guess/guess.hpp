#pragma once

#include "guess/witnesses.hpp"
#include "util/text.hpp"

namespace stress::guess {

// The form of an input in the short notation, which all samples satisfy. Throws a UsageError if nothing fits.
std::string guess_notation(const Words& samples, Witnesses& witnesses);

}  // namespace stress::guess
