#pragma once

#include "why/workshop.hpp"

namespace stress::why {

// What a search made of an edited solution. With neither a counterexample nor cases, it showed nothing.
struct Retest {
  std::optional<Example> counterexample;
  std::uint64_t cases = 0;
  std::string caveat;  // see Fix
};

// Searches an edit that was built alone, as `stress run` would, after the examples that fail.
Retest retest(const Inquiry& inquiry, const EditedProgram& edited, const Examples& examples);

}  // namespace stress::why
