#pragma once

#include <vector>

#include "os/files.hpp"

namespace stress {

// The output of `javac -verbose`, taken apart.
struct JavacOutput {
  std::string messages;      // what it prints without that flag
  std::vector<Path> loaded;  // sources, classes and jars; the JDK's own have names that no file has
};

JavacOutput read_javac_output(std::string_view output);

// The class path that javac's flags give, in absolute paths, since a program runs in a folder of its own.
Words class_path_in(const Words& flags);

// Likewise, where those flags make javac look for sources.
Words source_path_in(const Words& flags);

}  // namespace stress
