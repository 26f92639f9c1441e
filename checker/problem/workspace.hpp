#pragma once

#include <optional>

#include "compile/language.hpp"

namespace stress {

struct Source {
  std::string name;
  Path path;
};

// A folder with solutions/, brute/, generators/ and problems/.
class Workspace {
 public:
  explicit Workspace(Path root) : root_(std::move(root)) {}

  // The nearest one at or above the current folder.
  static std::optional<Workspace> find();

  [[nodiscard]] const Path& root() const { return root_; }
  [[nodiscard]] Words problem_names() const;

  // The problem that a command means when it names none: the one we are inside of, or the only one.
  [[nodiscard]] std::optional<std::string> implied_problem() const;

  // The programs FOLDER/PROBLEM.ext, named PROBLEM, and then FOLDER/PROBLEM.VARIANT.ext, named VARIANT.
  [[nodiscard]] std::vector<Source> programs(std::string_view folder, const std::string& problem,
                                             const Languages& languages) const;

 private:
  Path root_;
};

// The one source file in `folder` whose stem is among `stems`, in any letter case. If there are several,
// throws a UsageError that recommends `flag`.
std::optional<Path> find_source(const Path& folder, const Words& stems, const Languages& languages,
                                std::string_view flag);

// The same for the one of `sources` with this name.
std::optional<Path> find_source(const std::vector<Source>& sources, const std::string& name,
                                std::string_view flag);

}  // namespace stress
