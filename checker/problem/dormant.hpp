#pragma once

#include "os/files.hpp"

namespace stress {

// A placeholder that must not judge a real problem is dormant: its first line holds a hash of the rest, so
// that any edit wakes it.
std::string make_dormant(const Path& file, std::string_view text);
bool is_dormant(const Path& file);

// What starts a comment in the file's language.
std::string_view comment_sign(const Path& file);

}  // namespace stress
