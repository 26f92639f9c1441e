#pragma once

#include "problem/settings.hpp"

// What CPH, the extension of VS Code, keeps for a source.
namespace stress {

struct CphProblem {
  struct Test {
    std::string input;
    std::string output;
  };
  Path source;  // where it lay when the file was saved
  Path checker;
  std::optional<Duration> time_limit;
  std::optional<Bytes> memory_limit;
  std::vector<Test> tests;  // none if they are dialogues
};

// Throws a UsageError if the file is damaged.
CphProblem read_cph_file(const Path& file);

// Of CPH's files in this folder, the one for the solution.
std::optional<Path> cph_file_in(const Path& folder, const Settings& settings);

// The solution's, from --samples or else from .cph/.
std::optional<Path> cph_file_of(const Settings& settings);

// What that holds. Nothing if it is damaged; reading the samples tells that.
std::optional<CphProblem> cph_problem_of(const Settings& settings);

}  // namespace stress
