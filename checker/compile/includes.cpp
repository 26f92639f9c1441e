#include "compile/includes.hpp"

#include <array>

#include "compile/tool.hpp"

namespace stress {
namespace {

constexpr auto kLibraries = std::to_array<Library>({
    {"testlib.h", "testlib.h", "MikeMirzayanov/testlib"},
    {"atcoder/", "the AtCoder Library's folder atcoder/", "atcoder/ac-library"},
});

struct Included {
  std::set<std::string> names;
  std::set<Path> quoted;
};

Included follow_includes(const Path& source, const std::vector<Path>& folders) {
  Included included;
  std::set<Path> seen;
  for (std::vector pending{source}; !pending.empty();) {
    const Path includer = pending.back();
    pending.pop_back();
    const std::string text = os::try_read_file(includer).value_or("");
    for (const std::string_view line : lines_of(without_byte_order_mark(text))) {
      const std::string_view name = included_by(line);
      if (name.empty()) continue;
      included.names.emplace(name);
      std::error_code unreachable;
      std::vector<Path> places;
      if (name.data()[-1] == '"') {
        places.push_back(fs::weakly_canonical(includer.parent_path() / name, unreachable));
        included.quoted.insert(places.back());
      }
      for (const Path& folder : folders) places.push_back(fs::weakly_canonical(folder / name, unreachable));
      const auto header = std::ranges::find_if(
          places, [&](const Path& path) { return fs::is_regular_file(path, unreachable); });
      if (header != places.end() && seen.insert(*header).second) pending.push_back(*header);
    }
  }
  return included;
}

// It lies in a folder as it is, or as its repository was cloned or unzipped; perhaps among other libraries.
std::optional<Path> find_library(const Library& library, const std::string& name, Path folder) {
  const std::string clone = Path(library.repository).filename();
  for (;; folder = folder.parent_path()) {
    for (const char* shelf : {".", "lib", "libs", "library", "include", "third_party", "vendor"}) {
      for (const std::string& home : Words{".", clone, clone + "-master"}) {
        std::error_code unreachable;
        if (fs::is_regular_file(folder / shelf / home / name, unreachable))
          return fs::canonical(folder / shelf / home);
      }
    }
    if (!folder.has_relative_path()) return std::nullopt;
  }
}

// The NAME of a text that starts with "NAME" or <NAME>.
std::string_view header_name_at(std::string_view text) {
  text = trim(text);
  const std::size_t end = text.find_first_of("\">", 1);
  const bool quoted = text.starts_with('"') || text.starts_with('<');
  return quoted && end != std::string_view::npos ? text.substr(1, end - 1) : std::string_view();
}

std::vector<std::string_view> probed_by(std::string_view line) {
  std::vector<std::string_view> names;
  for (std::size_t at = 0; (at = line.find("__has_include", at)) != std::string_view::npos;) {
    at = line.find('(', at);
    if (at != std::string_view::npos) names.push_back(header_name_at(line.substr(at + 1)));
  }
  return names;
}

}  // namespace

std::string_view included_by(std::string_view line) {
  for (const std::string_view word : {"#", "include"}) {
    line = trim(line);
    if (!line.starts_with(word)) return {};
    line.remove_prefix(word.size());
  }
  return header_name_at(line);
}

std::set<Path> quoted_headers(const Path& source) { return follow_includes(source, {}).quoted; }

std::set<std::string> included_names(const Path& source, const std::vector<Path>& folders) {
  return follow_includes(source, folders).names;
}

std::vector<Path> places_of_headers(const std::vector<Path>& files, const std::vector<Path>& folders) {
  std::set<Path> places;
  std::error_code absent;
  const auto add = [&](std::string_view name, const Path& includer, bool is_probed) {
    if (name.empty()) return;
    std::vector<Path> searched = folders;
    if (name.data()[-1] == '"') searched.push_back(includer.parent_path());
    for (const Path& folder : searched) {
      const Path place = folder / name;
      const auto is_it = [&](const Path& file) { return fs::equivalent(file, place, absent); };
      if (!fs::is_regular_file(place, absent) || (is_probed && std::ranges::none_of(files, is_it)))
        places.insert(place);
    }
  };
  for (const Path& file : files) {
    if (&file != &files.front() && is_installed(file)) continue;
    const std::string text = os::try_read_file(file).value_or("");
    for (const std::string_view line : lines_of(without_byte_order_mark(text))) {
      add(included_by(line), file, false);
      for (const std::string_view name : probed_by(line)) add(name, file, true);
    }
  }
  return {places.begin(), places.end()};
}

const Library* library_of(std::string_view name) {
  for (const Library& library : kLibraries) {
    if (name.starts_with(library.start)) return &library;
  }
  return nullptr;
}

std::set<Path> library_folders(const Path& source, const std::set<std::string>& names) {
  const Path start = fs::absolute(source).lexically_normal().parent_path();
  std::set<Path> folders;
  for (const std::string& name : names) {
    const Library* library = library_of(name);
    if (library == nullptr) continue;
    if (const auto folder = find_library(*library, name, start)) folders.insert(*folder);
  }
  return folders;
}

}  // namespace stress
