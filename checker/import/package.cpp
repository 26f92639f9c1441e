#include "import/package.hpp"

#include "problem/settings_text.hpp"

namespace stress {

Package::Package(const Path& folder) {
  if (!fs::is_directory(folder)) {
    throw UsageError("there is no folder {}; {}", folder.string(),
                     fs::exists(folder) ? "unpack the package first" : "check the path");
  }
  root_ = fs::canonical(folder);
}

std::optional<Path> Package::resolve(const Path& name) {
  if (name.empty()) return std::nullopt;
  const auto is_inside = [&](const Path& path) { return *path.lexically_relative(root_).begin() != ".."; };
  if (name.is_relative() && *name.lexically_normal().begin() != "..") {
    std::error_code missing;
    Path real = fs::canonical(root_ / name, missing);
    if (missing) return std::nullopt;
    if (is_inside(real)) return real;
  }
  omit(name, "it leads out of the package");
  return std::nullopt;
}

std::optional<Path> Package::locate(const Path& name) {
  const auto real = resolve(name);
  return real && fs::is_regular_file(*real) ? real : std::nullopt;
}

std::optional<std::string> Package::text(const Path& name) {
  const auto real = locate(name);
  return real ? std::optional(os::read_text(*real)) : std::nullopt;
}

std::string Package::settings_text(const Path& name) {
  const auto real = locate(name);
  return real ? read_settings_text(*real) : "";
}

std::vector<Path> Package::entries(const Path& folder) {
  std::vector<Path> names;
  if (!is_folder(folder)) return names;
  for (const Path& entry : os::entries_of(root_ / folder)) names.push_back(folder / entry.filename());
  return names;
}

bool Package::is_folder(const Path& name) {
  const auto real = resolve(name);
  return real && fs::is_directory(*real);
}

bool Package::is_link(const Path& name) const { return fs::is_symlink(root_ / name); }

bool Package::is_program(const Path& name) {
  const auto real = locate(name);
  if (!real) {
    omit(name, "the file is missing");
  } else if (languages_.of(name) == nullptr) {
    omit(name, "its language is not supported");
  } else if (const std::string source = os::read_file(*real);
             source.starts_with("#!") && contains(lines_of(source).front(), "python2")) {
    omit(name, "it is Python 2");
  } else {
    return true;
  }
  return false;
}

void Package::omit(const std::string& what, const std::string& why) {
  if (omitted_.insert(what).second) omissions_.push_back({what, why});
}

}  // namespace stress
