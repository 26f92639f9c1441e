#pragma once

#include "compile/tool.hpp"

namespace stress {

// The start of a command that compiles into `folder`.
Words javac_command(const Tool& javac, const Path& folder);

// Fills the folder with the program's classes and a file `main-class`. Returns the files that were read, the
// source first, and those whose appearance would change the program.
std::vector<Path> compile_java(const Tool& javac, const Language& language, const BuildRequest& request,
                               const Path& folder);

}  // namespace stress
