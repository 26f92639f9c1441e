#pragma once

#include "os/files.hpp"

namespace stress {

// Teaches printf and scanf the sizes of Windows, as in %I64d, if a program's own files or its flags have one.
Words link_flags_for_windows_formats(const std::vector<Path>& inputs, const Words& flags);

}  // namespace stress
