#include "problem/workspace.hpp"

#include <set>

#include "problem/problem_file.hpp"

namespace stress {
namespace {

std::optional<Path> only_one(const Words& candidates, std::string_view flag) {
  if (candidates.size() > 1)
    throw UsageError("{} are all candidates; choose one with --{}", join(candidates, ", "), flag);
  return candidates.empty() ? std::nullopt : std::optional<Path>(candidates.front());
}

bool is_folder(const Path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

}  // namespace

std::optional<Workspace> Workspace::find() {
  for (Path folder = fs::current_path();; folder = folder.parent_path()) {
    if (is_folder(folder / "solutions") &&
        (is_folder(folder / "generators") || is_folder(folder / "brute") || is_folder(folder / "problems"))) {
      return Workspace(folder);
    }
    if (folder == folder.parent_path()) return std::nullopt;
  }
}

Words Workspace::problem_names() const {
  std::set<std::string> names;
  const Languages languages = shared_settings({root_}).languages;
  for (const Path& file : os::entries_of(root_ / "solutions")) {
    const std::string name = file.filename().string();
    if (languages.of(file) != nullptr || os::is_executable(file))
      names.insert(name.substr(0, name.find('.')));
  }
  for (const Path& folder : os::entries_of(root_ / "problems")) {
    if (is_folder(folder)) names.insert(folder.filename().string());
  }
  return {names.begin(), names.end()};
}

std::optional<std::string> Workspace::implied_problem() const {
  const Words names = problem_names();
  const std::string inside = *fs::current_path().lexically_relative(root_ / "problems").begin();
  if (has(names, inside)) return inside;
  return names.size() == 1 ? std::optional(names.front()) : std::nullopt;
}

std::vector<Source> Workspace::programs(std::string_view folder, const std::string& problem,
                                        const Languages& languages) const {
  std::vector<Source> sources;
  std::vector<Source> executables;
  for (const Path& file : os::entries_of(root_ / folder)) {
    const bool is_source = languages.of(file) != nullptr;
    const std::string stem = file.stem().string();
    if ((stem != problem && !stem.starts_with(problem + ".")) || !(is_source || os::is_executable(file)))
      continue;
    (is_source ? sources : executables)
        .push_back({stem == problem ? stem : stem.substr(problem.size() + 1), os::shortest(file)});
  }
  // An executable beside a source is most likely that source, compiled by hand.
  for (const Source& executable : executables) {
    const auto same = [&](const Source& source) { return source.name == executable.name; };
    if (std::none_of(sources.begin(), sources.end(), same)) sources.push_back(executable);
  }
  std::stable_partition(sources.begin(), sources.end(),
                        [&](const Source& source) { return source.name == problem; });
  return sources;
}

std::optional<Path> find_source(const Path& folder, const Words& stems, const Languages& languages,
                                std::string_view flag) {
  Words candidates;
  for (const Path& file : os::entries_of(folder)) {
    if (languages.of(file) != nullptr && has(stems, lowercase(file.stem().string()))) {
      candidates.push_back(os::shortest(file));
    }
  }
  return only_one(candidates, flag);
}

std::optional<Path> find_source(const std::vector<Source>& sources, const std::string& name,
                                std::string_view flag) {
  Words candidates;
  for (const Source& source : sources) {
    if (source.name == name) candidates.push_back(source.path);
  }
  return only_one(candidates, flag);
}

}  // namespace stress
