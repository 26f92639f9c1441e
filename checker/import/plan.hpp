#pragma once

#include "import/package.hpp"
#include "scaffold/new_problem.hpp"

namespace stress {

// A package as a new problem, and what became of its parts.
struct ImportPlan : NewProblem {
  struct Program {
    std::string role;
    Path source;  // in the package
    Path file;    // in the workspace
    Words expected;
  };

  std::string title;
  std::string format;
  std::vector<Program> programs;
  std::size_t stored_cases = 0;
  std::vector<Omission> omissions;
};

// Without a name, the problem takes the package's.
ImportPlan plan_import(const Path& folder, const std::optional<std::string>& name);

}  // namespace stress
