#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace stress::shrink::text {

using Number = std::int64_t;

// A line's words, and enough of its whitespace to satisfy a strict validator after some are dropped.
struct Line {
  std::vector<std::string> words;
  std::string indent;
  std::string separator = " ";
  std::string ending;

  [[nodiscard]] Number width() const { return std::ssize(words); }

  // The word's value, if it exists and is an integer without a plus sign or leading zeros.
  [[nodiscard]] std::optional<Number> number(Number word) const;
};

using Document = std::vector<Line>;

struct TokenPosition {
  Number line = 0;
  Number word = 0;
};

Document parse(std::string_view text);
std::string render(const Document& document);

// Replaces each number from line `first` on by change(number).
template <class Change>
Document map_numbers(Document document, Number first, Change change) {
  for (Number i = first; i < std::ssize(document); ++i) {
    Line& line = document[i];
    for (Number word = 0; word < line.width(); ++word) {
      if (const auto value = line.number(word)) line.words[word] = std::to_string(change(*value));
    }
  }
  return document;
}

}  // namespace stress::shrink::text
