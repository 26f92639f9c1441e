#pragma once

#include "problem/settings.hpp"
#include "scaffold/new_problem.hpp"

namespace stress {

// What is known of a problem before any of its programs is written.
struct Outline {
  struct Sample {
    std::string input;
    std::string output;
  };

  std::string name;
  std::string title;
  std::string url;
  std::optional<Duration> time_limit;
  std::optional<Bytes> memory_limit;
  std::string reads;
  std::string writes;
  bool interactive = false;
  std::vector<Sample> samples;
  bool is_real = false;  // then the placeholder reference lies dormant, and the statement is left to fill in
};

// For a built-in language, given by its name or an extension: "python" and "py" give ".py".
std::string extension_of(const std::string& language);

// The outline's files, with placeholder programs that agree with each other.
NewProblem scaffold(const Outline& outline, const std::string& extension);

// A problem name made from any text: lower-case letters, digits and underscores.
std::string name_from(std::string_view title);

}  // namespace stress
