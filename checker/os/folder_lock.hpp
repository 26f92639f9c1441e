#pragma once

#include "os/files.hpp"

// Locks that last as long as their descriptors, so that a killed process holds none.
namespace stress::os {

// Marks the folder as in use. Empty if there is no such folder.
Fd use_folder(const Path& path);

// Keeps users out of the folder, so that it can be removed. Empty if it is in use or missing.
Fd claim_folder(const Path& path);

}  // namespace stress::os
