#pragma once

#include <vector>

#include "os/files.hpp"

namespace stress {

// The files that a compiler's flags name, and that its own list of dependencies leaves out: objects,
// libraries (by -L and -l too), jars and files of more flags.
std::vector<Path> files_named_by(const Words& flags);

}  // namespace stress
