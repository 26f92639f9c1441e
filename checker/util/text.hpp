#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace stress {

using Words = std::vector<std::string>;

constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char lowercase(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_alphanumeric(char c) { return is_digit(c) || (lowercase(c) >= 'a' && lowercase(c) <= 'z'); }
constexpr bool is_ascii(char c) { return (c & 0x80) == 0; }

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

template <class Range, class Value>
bool has(const Range& range, const Value& value) {
  return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

inline void append(Words& words, const Words& more) { words.insert(words.end(), more.begin(), more.end()); }

// The number that the whole of `text` spells.
template <class Number>
std::optional<Number> to_number(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::string lowercase(std::string_view text);
std::string_view trim(std::string_view text);
std::string_view without_byte_order_mark(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::vector<std::string_view> lines_of(std::string_view text);  // a final line break opens no further line
std::string join(const Words& words, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

// Removes and returns the first whitespace-separated token of `rest`; empty at the end.
inline std::string_view take_token(std::string_view& rest) {
  std::size_t begin = 0;
  while (begin < rest.size() && is_space(rest[begin])) ++begin;
  std::size_t end = begin;
  while (end < rest.size() && !is_space(rest[end])) ++end;
  const std::string_view token(rest.data() + begin, end - begin);
  rest.remove_prefix(end);
  return token;
}

// The start and end of a long text, around a note of how much is left out.
std::string abridge(std::string_view text, std::size_t most);

// Splits as a shell does, honouring quotes and backslashes, and expands nothing.
Words shell_split(std::string_view line);
std::string shell_join(const Words& words);

// "; did you mean 'x'?" if one of `known` is a near miss of `word`, else nothing.
std::string suggestion(std::string_view word, const Words& known);

}  // namespace stress
