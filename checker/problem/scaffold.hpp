#pragma once

#include "problem/new_problem.hpp"
#include "problem/settings.hpp"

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
};

// The outline's files, with placeholder programs in `language` that agree with each other.
NewProblem scaffold(const Outline& outline, const std::string& language);

// A problem name made from any text: lower-case letters, digits and underscores.
std::string name_from(std::string_view title);

}  // namespace stress
