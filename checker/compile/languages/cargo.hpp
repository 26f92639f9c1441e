#pragma once

#include "compile/tool.hpp"

namespace stress {

// The Cargo project around a Rust source, if there is one.
class CargoProject {
 public:
  explicit CargoProject(const Path& source);

  // Whether the source is the root of one of its binaries or examples.
  [[nodiscard]] bool has_target() const { return !target_.empty(); }

  // The language's flags go to that target alone. The project's own `target` folder is left as it is.
  [[nodiscard]] Program build(const Language& language, const BuildRequest& request) const;

  // A note for the compile errors of a source that lies in a project but has no target; otherwise empty.
  [[nodiscard]] const std::string& why_not_built() const { return why_not_built_; }

 private:
  void find_target(const Path& source, const Path& nearest_manifest);
  [[nodiscard]] std::vector<Path> compile(const Language& language, const Tool& rustc, const Path& source,
                                          const Path& folder) const;
  [[nodiscard]] std::vector<Path> configuration_files() const;

  Path cargo_;
  Path manifest_;
  Path workspace_;
  std::string target_;  // as Cargo's option: --bin=NAME
  std::string why_not_built_;
};

}  // namespace stress
