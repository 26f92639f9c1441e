#pragma once

#include "os/files.hpp"
#include "util/units.hpp"

namespace stress {

constexpr Bytes kLargestSettingsFile = kMegabyte;

// The text of a TOML, YAML, XML or JSON file of settings. Refuses a larger one unread.
std::string read_settings_text(const Path& path);

// Refuses a TOML key of more parts than any setting has. toml++ limits how deep values nest, but not keys,
// and it recurses once for each part.
void check_key_depth(std::string_view toml, const Path& path);

}  // namespace stress
