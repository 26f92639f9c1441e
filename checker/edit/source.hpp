#pragma once

#include <span>

#include "util/text.hpp"

// A solution's text, and changes to it.
namespace stress::edit {

enum class Dialect { c, cpp, java, python };

// Nothing for a language that cannot be edited.
std::optional<Dialect> dialect_of(std::string_view language);

// Bytes of a source.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] bool is_empty() const { return begin == end; }
  [[nodiscard]] bool holds(Span other) const { return begin <= other.begin && other.end <= end; }
  bool operator==(const Span&) const = default;
};

// An empty span stands between two statements, and gets a new one.
struct Change {
  Span span;
  std::string text;
};

using Changes = std::vector<Change>;  // ascending, and apart

// Sorted, or nothing if two of them overlap.
std::optional<Changes> combined(Changes first, const Changes& second);

// Whole lines, without the last line end. If `after` is empty, they go.
struct Hunk {
  unsigned line = 0;
  std::string before;
  std::string after;
};

class Source {
 public:
  // `text` has line feeds alone, and no byte order mark.
  Source(std::string text, Dialect dialect);

  [[nodiscard]] Dialect dialect() const { return dialect_; }
  [[nodiscard]] bool is_python() const { return dialect_ == Dialect::python; }
  [[nodiscard]] bool is_java() const { return dialect_ == Dialect::java; }

  [[nodiscard]] Span whole() const { return {0, text_.size()}; }
  [[nodiscard]] std::string_view operator[](Span span) const;
  [[nodiscard]] Span span_of(std::string_view part) const;

  [[nodiscard]] unsigned line_of(std::size_t offset) const;  // from 1
  [[nodiscard]] Span lines_around(Span span) const;
  [[nodiscard]] std::string_view indent_at(std::size_t offset) const;
  [[nodiscard]] bool starts_line(std::size_t offset) const;

  // The text of a span, with changes that all lie in it.
  [[nodiscard]] std::string changed(Span span, std::span<const Change> changes) const;
  [[nodiscard]] std::vector<Hunk> hunks_of(const Changes& changes) const;

 private:
  std::string text_;
  Dialect dialect_;
  std::vector<std::size_t> line_starts_{0};
};

// A file as it was saved, with its byte order mark and its line ends, after these hunks.
std::string with_hunks(std::string_view bytes, const std::vector<Hunk>& hunks);

}  // namespace stress::edit
