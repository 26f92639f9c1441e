#pragma once

#include <cstdint>

#include "util/text.hpp"

// The arrangement of an input's tokens, with nothing on their values.
namespace stress::guess {

using Integer = std::int64_t;
using Variable = std::size_t;  // numbered in the order of reading

constexpr Integer kLargestInteger = 1'000'000'000'000'000'000;

struct Line {
  std::string text;
  Words tokens;
};

using Sample = std::vector<Line>;

Sample without_blank_lines(std::string_view input);

// Whether the token is an integer of any size, written as a program would print it.
bool is_integer(std::string_view token);
std::optional<Integer> integer_in(std::string_view token);

// For each variable, its value if it is a single integer that is within reach.
using Scope = std::vector<std::optional<Integer>>;

// times * variable + plus + per_row * i
struct Count {
  std::optional<Variable> variable;
  Integer times = 1;
  Integer plus = 0;
  Integer per_row = 0;

  [[nodiscard]] std::optional<Integer> in(const Scope& scope, Integer row = 1) const;
};

struct Field {
  Variable variable = 0;
  std::optional<Count> length = {};  // of a list
};

struct Form {
  std::vector<Field> fields;
  std::string key = {};  // the first token; without one, several forms differ in width
};

// A line, or one end of a block. A layout that is still being sought may leave blocks open.
struct Step {
  enum class Kind { line, open, close };
  enum class Repeat { once, counted, until_end, until_closing };

  Kind kind = Kind::line;
  Repeat repeat = Repeat::once;
  Count count = {};
  Words closing = {};
  std::vector<Form> forms = {};
};

struct Layout {
  std::vector<Step> steps;
  std::size_t variables = 0;
  int cost = 0;  // the less, the likelier

  [[nodiscard]] bool uses(Step::Repeat repeat) const;
  [[nodiscard]] bool counts_with(Variable variable) const;
  [[nodiscard]] bool counts_cases(Variable variable) const;
  [[nodiscard]] std::string notation(const Words& names) const;
};

// What one field took from one line.
struct Reading {
  Variable variable;
  std::size_t line;
  std::size_t column;
  Integer row;  // from 1, in a repeated line
  Words tokens;
  Scope scope;  // at the end of the line
};

// Where a layout's steps ran out.
struct Stop {
  std::size_t line = 0;
  Scope scope;
};

// Nothing if the sample does not fit. Adds to `readings` unless that is null.
std::optional<Stop> follow(const Layout& layout, const Sample& sample,
                           std::vector<Reading>* readings = nullptr);

}  // namespace stress::guess
