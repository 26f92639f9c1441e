#include "os/environment.hpp"

#include <unistd.h>

#include <cstdlib>

namespace stress::os {

std::optional<Path> find_on_path(const std::string& name) {
  if (contains(name, "/")) return is_executable(name) ? std::optional(fs::absolute(name)) : std::nullopt;
  const std::string folders = environment_variable("PATH");
  for (const std::string_view folder : split(folders, ':')) {
    if (const Path path = Path(folder) / name; is_executable(path)) return fs::absolute(path);
  }
  return std::nullopt;
}

Path own_executable() { return fs::read_symlink("/proc/self/exe"); }

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

Words environment() {
  Words variables;
  for (char** variable = environ; *variable != nullptr; ++variable) variables.emplace_back(*variable);
  return variables;
}

std::optional<Path> user_folder(const char* variable, const Path& in_home) {
  if (const Path configured = environment_variable(variable); configured.is_absolute())
    return configured / "stress";
  const Path home = environment_variable("HOME");
  return home.empty() ? std::nullopt : std::optional(fs::absolute(home / in_home / "stress"));
}

}  // namespace stress::os
