#include "compile/flag_files.hpp"

namespace stress {
namespace {

// Splits -Wl,a.o and --extern=a=a.rlib and a.jar:b.jar and @flags into their parts.
Words parts_of(const Words& flags) {
  Words parts;
  for (const std::string& flag : flags) {
    parts.emplace_back();
    for (const char c : flag) {
      if (contains(",=:@", std::string_view(&c, 1))) {
        parts.emplace_back();
      } else {
        parts.back() += c;
      }
    }
  }
  return parts;
}

// For both -Lvalue and -L value.
Words values_of(std::string_view option, const Words& parts) {
  Words values;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (!parts[i].starts_with(option)) continue;
    values.push_back(parts[i] == option && i + 1 < parts.size() ? parts[i + 1]
                                                                : parts[i].substr(option.size()));
  }
  return values;
}

}  // namespace

std::vector<Path> files_named_by(const Words& flags) {
  const Words parts = parts_of(flags);
  std::vector<Path> files(parts.begin(), parts.end());
  for (const Path folder : values_of("-L", parts)) {
    for (const std::string& name : values_of("-l", parts)) {
      for (const char* extension : {".a", ".so"}) files.push_back(folder / ("lib" + name + extension));
    }
  }
  std::erase_if(files, [](const Path& file) {
    std::error_code absent;
    return !fs::is_regular_file(file, absent);
  });
  return files;
}

}  // namespace stress
