#pragma once

#include <map>

#include "problem/import_package.hpp"

namespace stress {

// A package as files of a workspace, none of them written yet.
struct ImportPlan {
  struct Program {
    std::string role;
    Path source;  // in the package
    Path file;    // in the workspace, as are the keys below
    Words expected;
  };

  std::string name;
  std::string title;
  std::string format;
  std::vector<Program> programs;
  std::size_t stored_cases = 0;
  std::vector<Omission> omissions;
  std::map<Path, std::string> texts;
  std::map<Path, Path> copies;  // tests may be too large to hold
};

// Without a name, the problem takes the package's.
ImportPlan plan_import(const Path& folder, const std::optional<std::string>& name);

// Writes all of the plan or nothing, and replaces no file.
void carry_out(const ImportPlan& plan, const Path& workspace);

}  // namespace stress
