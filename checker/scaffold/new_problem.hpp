#pragma once

#include <map>

#include "os/files.hpp"

namespace stress {

// A problem's files, by their paths in the workspace, none of them written yet.
struct NewProblem {
  std::string name;
  std::map<Path, std::string> texts;
  std::map<Path, Path> copies;  // tests may be too large to hold
};

// The workspace that we are in, or else the current folder, which a new problem turns into one.
Path root_for_new_problem();

// A file that would become part of a problem of this name, if there is one.
std::optional<Path> file_in_the_way(const std::string& name, const Path& workspace);

// Writes all of the problem or nothing, and replaces no file.
void create_problem(const NewProblem& problem, const Path& workspace);

}  // namespace stress
