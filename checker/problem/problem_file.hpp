#pragma once

#include <map>

#include "problem/layer.hpp"
#include "problem/verdict.hpp"

namespace stress {

// What `stress test` expects of a variant.
struct Expectation {
  std::vector<Verdict> verdicts;  // any of these
  std::string profile;            // the verdict shows only on this profile's inputs
};

// The content of a problem.toml.
struct ProblemFile {
  static constexpr int kFormat = 1;

  std::string title;
  Layer settings;
  std::map<std::string, Layer> profiles;
  std::map<std::string, Expectation> variants;
};

// Empty if there is no such file. Paths in it start at `base`. Errors name the line and the key.
ProblemFile read_problem_file(const Path& path, const Path& base);

// The user's config.toml; empty if the user has no home.
Path user_settings_file();

// The settings that problems start from: `settings`, then the user's config.toml, then the stress.toml of
// each folder.
Settings shared_settings(const std::vector<Path>& folders, Settings settings = {});

}  // namespace stress
