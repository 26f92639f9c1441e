#pragma once

#include "guess/witnesses.hpp"
#include "util/text.hpp"

namespace stress::guess {

// The form of an input in the short notation, which all samples satisfy. `statement` is a text whose prose
// could not be read, or empty. Throws a UsageError if nothing fits.
std::string guess_notation(const Words& samples, std::string_view statement, Witnesses& witnesses);

}  // namespace stress::guess
