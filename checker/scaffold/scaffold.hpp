#pragma once

#include "scaffold/new_problem.hpp"
#include "scaffold/templates.hpp"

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

// The outline's files. A reference or a generator lies dormant until it is edited, unless all the programs
// are our placeholders, which agree with each other.
NewProblem scaffold(const Outline& outline, const Templates& templates);

// A problem name made from any text: lower-case letters, digits and underscores.
std::string name_from(std::string_view title);

}  // namespace stress
