#pragma once

#include "util/warnings.hpp"

namespace stress {

// One line of `stress list`.
struct ProblemSummary {
  std::string name;
  std::string title;
  Words solutions;
  Words profiles;
  std::size_t stored_cases = 0;
  std::size_t saved_failures = 0;
};

// Of the loose files here, if `name` is empty.
ProblemSummary summarize(const std::string& name, Warnings& warnings);

}  // namespace stress
