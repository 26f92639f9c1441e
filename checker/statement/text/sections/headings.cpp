#include "statement/text/sections/headings.hpp"

#include <set>

#include "statement/lexicon/lexicon.hpp"
#include "statement/text/characters.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kLongestHeading = 100;

std::optional<Heading> sum_of(std::set<Heading> parts) {
  const auto has_part = [&](Heading part) { return parts.contains(part); };
  if (parts.size() > 1) parts.erase(Heading::button);
  const bool of_sample = has_part(Heading::example) || has_part(Heading::examples);
  if (has_part(Heading::notes) || (of_sample && has_part(Heading::interaction))) return Heading::notes;
  if (has_part(Heading::input) && has_part(Heading::output))
    return of_sample ? Heading::sample_table : Heading::input;
  if (of_sample && has_part(Heading::sample_output)) return Heading::sample_table;
  if (of_sample && has_part(Heading::input)) return Heading::sample_input;
  if (of_sample && has_part(Heading::output)) return Heading::sample_output;
  if (parts == std::set{Heading::constraints, Heading::input}) return Heading::constraints;
  if (parts == std::set{Heading::constraints, Heading::scoring}) return Heading::constraints;
  if (parts == std::set{Heading::input, Heading::hacks}) return Heading::hacks;
  return parts.size() == 1 && *parts.begin() <= Heading::stream ? std::optional(*parts.begin())
                                                                : std::nullopt;
}

}  // namespace

std::optional<Heading> heading_of(std::string_view line) {
  line = trim(line);
  if (line.size() > kLongestHeading || count_words(line) == 0 || line.ends_with('.') || line.ends_with("。"))
    return std::nullopt;
  std::string name;  // "InputCopy" and "input1" are two words each
  for (const char c : spell_symbols(line)) {
    if (c == '(' && !name.empty() && ends_with_any(line, "):*")) break;
    if (contains(",;<=$\"`?", {&c, 1})) return std::nullopt;
    if (!name.empty() && name.back() >= 'a' && name.back() <= 'z' && is_alphanumeric(c) && c < 'a')
      name += ' ';
    name += is_alphanumeric(c) || !is_ascii(c) ? c : ' ';
  }
  const Tokens tokens = tokens_of(name);
  std::set<Heading> parts;
  for (std::size_t at = 0; at < tokens.size();) {
    const auto phrase = headings().at(tokens, at);
    if (!phrase && tokens[at].kind == Token::Kind::word) return std::nullopt;
    if (phrase && phrase->meaning != Heading::filler) parts.insert(phrase->meaning);
    at = phrase ? phrase->end : at + 1;
  }
  return sum_of(parts);
}

std::string_view file_named_in(std::string_view line) {
  line = line.substr(0, line.find_last_not_of(" ):*`") + 1);
  const std::size_t dot = line.rfind('.');
  if (dot == line.npos || !is_among(lowercase(line.substr(dot + 1)), "in out txt inp dat sol ans res"))
    return {};
  std::size_t start = dot;
  while (start > 0 && (is_alphanumeric(line[start - 1]) || line[start - 1] == '_')) --start;
  return start < dot ? line.substr(start) : "";
}

bool is_prose(std::string_view line) {
  line = trim(line);
  const std::size_t words = count_words(line);
  const bool ends = ends_with_any(line, ".:,") || line.ends_with("。");
  return words > 6 || (words > 1 && ends && (contains(line, " ") || !is_ascii(line[0])));
}

}  // namespace stress::statement
