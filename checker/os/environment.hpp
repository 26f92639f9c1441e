#pragma once

#include "os/files.hpp"

// What this process was started with.
namespace stress::os {

std::string environment_variable(const char* name);  // empty if unset
Words environment();                                 // as NAME=value

// Our folder below an XDG base directory: `variable`, or else `in_home`. Nothing if the user has no home.
std::optional<Path> user_folder(const char* variable, const Path& in_home);

std::optional<Path> find_on_path(const std::string& name);
Path own_executable();

}  // namespace stress::os
