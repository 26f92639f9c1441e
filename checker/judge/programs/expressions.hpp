#pragma once

#include "problem/problem.hpp"

// --check and --require, as Python programs: a checker and a validator.
namespace stress {

constexpr char kCheckFlag[] = "--check";
constexpr char kRequireFlag[] = "--require";

// Such a program exits with this if it cannot tell, and prints why.
constexpr int kCannotEvaluate = 3;

// The form of the input, or why it is not known.
struct InputNames {
  std::optional<format::Format> format;
  std::string obstacle;
};

// A statement gives its names even where a generator keeps it from being used otherwise.
InputNames input_names_of(const Problem& problem);

// Writes the program for the expressions of one flag into the cache. Throws a UsageError that lists the names
// for a syntax error or an unknown name.
Path write_expressions(const std::string& flag, const Problem& problem, const InputNames& input);

}  // namespace stress
