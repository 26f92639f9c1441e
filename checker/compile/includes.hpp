#pragma once

#include <set>

#include "os/files.hpp"

namespace stress {

// The NAME of a line #include "NAME" or #include <NAME>; otherwise nothing.
std::string_view included_by(std::string_view line);

// The headers that a source names in quotes, and those that they name, as paths from each includer. Unlike a
// compiler's list it is there when the build fails, and has the headers that do not exist yet.
std::set<Path> quoted_headers(const Path& source);

}  // namespace stress
