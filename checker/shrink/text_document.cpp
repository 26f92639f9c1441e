#include "shrink/text_document.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

namespace stress::shrink::text {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";

std::string_view take(std::string_view& text, std::size_t length) {
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(taken.size());
  return taken;
}

Line parse_line(std::string_view text) {
  Line line;
  line.ending = take(text, text.find_first_not_of(kBlanks));
  if (!text.empty()) line.indent.swap(line.ending);
  while (!text.empty()) {
    if (line.width() == 1) line.separator = line.ending;
    line.words.emplace_back(take(text, text.find_first_of(kBlanks)));
    line.ending = take(text, text.find_first_not_of(kBlanks));
  }
  return line;
}

}  // namespace

std::optional<Number> Line::number(Number word) const {
  if (word >= width()) return std::nullopt;
  const std::string& digits = words[word];
  Number value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  // The lowest value has no magnitude to lower.
  if (value == std::numeric_limits<Number>::min() || std::to_string(value) != digits) return std::nullopt;
  return value;
}

Document parse(std::string_view text) {
  Document document;
  document.reserve(std::ranges::count(text, '\n') + 1);
  while (!text.empty())
    document.push_back(parse_line(take(text, std::min(text.find('\n'), text.size()) + 1)));
  return document;
}

std::string render(const Document& document) {
  std::string text;
  for (const Line& line : document) {
    text += line.indent;
    for (Number word = 0; word < line.width(); ++word) {
      if (word > 0) text += line.separator;
      text += line.words[word];
    }
    text += line.ending;
  }
  return text;
}

}  // namespace stress::shrink::text
