#pragma once

#include <stdexcept>

#include "format/format.hpp"

// The short notation (docs/notation.md).
namespace stress::format {

// A value that lacks a bound. The one that it has is in decimal.
struct Unbounded {
  std::string name;  // "n", "|s|"
  std::string lower;
  std::string upper;
};

struct NotationError : std::runtime_error {
  NotationError(std::size_t at_line, std::size_t at_column, const std::string& message,
                std::optional<Unbounded> value = {})
      : std::runtime_error(message), line(at_line), column(at_column), unbounded(std::move(value)) {}

  // From 1; 0 if no one place is at fault.
  std::size_t line;
  std::size_t column;
  std::optional<Unbounded> unbounded;
};

// A line that is neither layout nor a constraint that can be used.
struct UnreadLine {
  std::size_t line;
  std::string text;
  std::string why;
};

struct Notation {
  Format format;
  std::vector<UnreadLine> unread;
  bool has_variables = true;  // otherwise it is all literals, as the lines of a sample are
};

// Throws a NotationError, which says what to write instead, for a layout that cannot be read, a value with no
// bounds, constraints that nothing satisfies, or a format past the limits.
Notation read_notation(std::string_view text);

// The same without the search for an input that satisfies it, which is slow where there is none.
Notation read_untried_notation(std::string_view text);

}  // namespace stress::format
