#pragma once

#include <set>
#include <string>

namespace stress::statement::layout {

// The tokens, such as 11:02 or 2d6, and others like them, up to `most` in all. These have lower numbers of
// the same width, as upper bounds are the ones in doubt.
std::set<std::string> stamps_like(std::set<std::string> tokens, std::size_t most);

}  // namespace stress::statement::layout
