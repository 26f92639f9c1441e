#pragma once

#include <cstdint>

#include "statement/formula/term.hpp"
#include "util/text.hpp"

// The arrangement of an input's tokens, with nothing on their values.
namespace stress::statement::layout {

using Integer = std::int64_t;
using Slot = std::size_t;  // a variable, numbered in the order of reading

constexpr Integer kLargestInteger = 1'000'000'000'000'000'000;

struct Line {
  std::string text;
  Words tokens;
  bool follows_blank = false;
};

using SampleLines = std::vector<Line>;

SampleLines without_blank_lines(std::string_view input);

// Whether the token is an integer of any size, written as a program would print it.
bool is_integer(std::string_view token);
std::optional<Integer> integer_in(std::string_view token);

// For each variable, its value if it is a single integer that is within reach.
using Scope = std::vector<std::optional<Integer>>;

// times * variable + plus + per_row * i + formula
struct Count {
  std::optional<Slot> variable;
  Integer times = 1;
  Integer plus = 0;
  Integer per_row = 0;
  std::optional<Term> formula = {};  // such as n*m; its written terms are slots

  bool operator==(const Count&) const = default;
  [[nodiscard]] std::optional<Integer> in(const Scope& scope, Integer row = 1) const;
  [[nodiscard]] bool uses(Slot slot) const;
  [[nodiscard]] Term term(const Words& names, const std::string& row) const;
};

struct Field {
  Slot variable = 0;
  std::optional<Count> length = {};      // of a list
  std::optional<Count> characters = {};  // of a string
  bool has_spaces = false;               // it is all of its line
  std::optional<std::size_t> mention = {};
};

struct Form {
  std::vector<Field> fields;
  std::string key = {};  // the first token; without one, several forms differ in width
};

// A line, or one end of a block. A layout that is still being sought may leave blocks open.
struct Step {
  enum class Kind { line, open, close };
  enum class Repeat { once, counted, until_end, until_closing };
  enum class Blank { none, before, between };  // the last is for the first line of a block

  Kind kind = Kind::line;
  Repeat repeat = Repeat::once;
  Count count = {};
  Words closing = {};
  std::vector<Form> forms = {};
  std::optional<std::size_t> mention = {};  // the one that tells of this repetition
  bool is_numbered = false;                 // a block whose values have its subscript, which tests have not
  Blank blank = Blank::none;
};

struct Layout {
  std::vector<Step> steps;
  std::size_t variables = 0;
  int cost = 0;                  // the less, the likelier
  int disagreement = 0;          // the part of the cost that is for departing from the statement
  std::size_t next_mention = 0;  // the first that no step has used or passed over

  [[nodiscard]] bool uses(Step::Repeat repeat) const;
  [[nodiscard]] bool counts_with(Slot variable) const;
  [[nodiscard]] bool counts_cases(Slot variable) const;
  [[nodiscard]] int open_blocks() const;
  [[nodiscard]] bool has_shape_of(const Layout& other) const;
  [[nodiscard]] std::vector<const Field*> fields() const;  // for each slot

  // The step that closes the block which this one opens; a line is its own end.
  [[nodiscard]] std::size_t end_of(std::size_t step) const;

  // Whether the step opens an outermost block that takes the rest of the input.
  [[nodiscard]] bool opens_cases(std::size_t step) const;

  [[nodiscard]] std::string notation(const Words& names) const;
};

}  // namespace stress::statement::layout
