#pragma once

#include <string_view>
#include <vector>

namespace stress {

struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

// The files of runtime/, which travel inside the executable. cmake/Embed.cmake generates the definition.
std::vector<EmbeddedFile> embedded_files();

}  // namespace stress
