#pragma once

#include "code/programs.hpp"
#include "problem/problem.hpp"

namespace stress {

// A program that has been written from a problem's statement.
struct NewProgram {
  Path file;
  Words unchecked;  // the rules that it has only as comments
};

// Writes it where a run looks for it, in the user's template, and replaces nothing. Without a `language`, it
// is that of the user's template, or else the solution's, or C++.
NewProgram create_program(code::Job job, const std::optional<std::string>& language, const Problem& problem);

}  // namespace stress
