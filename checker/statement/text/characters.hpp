#pragma once

#include "util/text.hpp"

namespace stress::statement {

constexpr bool is_latin(char c) { return is_alphanumeric(c) && !is_digit(c); }

constexpr bool starts_with_any(std::string_view text, std::string_view characters) {
  return !text.empty() && characters.find(text.front()) != characters.npos;
}

constexpr bool ends_with_any(std::string_view text, std::string_view characters) {
  return !text.empty() && characters.find(text.back()) != characters.npos;
}

// How many characters at the start of `text` are of one kind.
template <class Kind>
std::size_t span_of(std::string_view text, Kind kind) {
  return static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), kind) - text.begin());
}

// Whether `word` is one of the `words`, which spaces separate.
bool is_among(std::string_view word, std::string_view words);

// Words of three letters or more, in any script. Where spaces are few, two characters count as one.
std::size_t count_words(std::string_view text);

// Valid UTF-8 without control characters, whose spaces and line breaks are those of ASCII.
std::string clean_characters(std::string_view text);

constexpr std::string_view kZeroWidthSpace = "\u200b";  // a paste's sign of a subscript, so it is not cleaned

// Spells symbols in TeX, as "a_{1}\le 10^{5}" for "a₁≤10⁵", and makes letters, quotes and dashes plain.
std::string spell_symbols(std::string_view text);

std::string decode_entities(std::string_view text);  // "&lt;", and "&amp;lt;" too

}  // namespace stress::statement
