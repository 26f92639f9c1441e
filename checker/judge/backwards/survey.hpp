#pragma once

#include "judge/backwards/repair.hpp"

namespace stress::backwards {

// What a validator reads, and what satisfies it. It follows from the validator and the samples alone.
struct Survey {
  std::vector<Site> sites;  // each over all that it has met
  std::vector<Rule> rules;  // for each site: whether it is a length, and which number that must equal
  Examples examples;
  std::vector<Step> sentinel;               // the steps with which every example ends a loop, if any
  std::vector<std::vector<Rule>> remedies;  // rules that have led to a valid input, the surest first
  std::size_t sure_remedies = 0;            // these need no pins, even for long lists
  unsigned mutated_eighths = 0;             // of the cases, those that start from an example
  std::uint64_t most_steps = 0;             // of any example
};

// Throws a UsageError if it finds no valid input.
Survey survey(ProgramInRole& program, const Programs& programs, const std::vector<std::string>& samples);

}  // namespace stress::backwards
