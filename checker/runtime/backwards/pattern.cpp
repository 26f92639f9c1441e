#include "runtime/backwards/pattern.hpp"

#include <algorithm>
#include <charconv>

namespace stress::backwards {
namespace {

bool skip(std::string_view& text, char sign) {
  if (!text.starts_with(sign)) return false;
  text.remove_prefix(1);
  return true;
}

char take_letter(std::string_view& text) {
  if (text.size() > 1) skip(text, '\\');
  const char letter = text.front();
  text.remove_prefix(1);
  return letter;
}

std::string without_spaces(std::string_view text) {
  std::string kept;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != ' ') kept += text[i];
    if (text[i] == '\\' && ++i < text.size()) kept += text[i];
  }
  return kept;
}

// The alternatives at the top level, or the inside of a group that is all of the text; otherwise nothing.
std::vector<std::string_view> branches_of(std::string_view text) {
  std::vector<std::string_view> branches;
  std::size_t start = 0;
  std::size_t first_close = text.size();
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); i += text[i] == '\\' ? 2 : 1) {
    if (text[i] == '(') ++depth;
    if (text[i] == ')' && --depth == 0) first_close = std::min(first_close, i);
    if (text[i] != '|' || depth != 0) continue;
    branches.push_back(text.substr(start, i - start));
    start = i + 1;
  }
  if (!branches.empty()) {
    branches.push_back(text.substr(start));
  } else if (text.starts_with('(') && first_close + 1 == text.size()) {
    branches.push_back(text.substr(1, text.size() - 2));
  }
  return branches;
}

}  // namespace

std::string printable_letters() {
  std::string letters;
  for (const std::string_view range : {"az", "AZ", "09", " /", ":@", "[`", "{~"}) {
    for (char letter = range[0]; letter <= range[1]; ++letter) letters += letter;
  }
  return letters;
}

Pattern::Pattern(std::string_view text, bool is_token) {
  const std::string compact = without_spaces(text);
  text = compact;
  for (const std::string_view branch : branches_of(text)) next.emplace_back(branch, is_token);
  if (!next.empty() || text.empty()) return;
  read_letters(text);
  read_count(text);
  std::erase_if(letters, [&](char letter) {
    return letter == '\n' || letter == '\r' || (is_token && (letter == ' ' || letter == '\t'));
  });
  if (!text.empty()) next.emplace_back(text, is_token);
}

void Pattern::read_letters(std::string_view& text) {
  if (!skip(text, '[')) {
    letters += take_letter(text);
    return;
  }
  const bool is_negated = skip(text, '^');
  while (!text.empty() && !skip(text, ']')) {
    const char first = take_letter(text);
    const bool is_range = text.size() > 1 && text[1] != ']' && skip(text, '-');
    const char last = is_range ? take_letter(text) : first;
    for (int letter = first; letter <= last; ++letter) letters += static_cast<char>(letter);
  }
  std::ranges::sort(letters);
  letters.erase(std::unique(letters.begin(), letters.end()), letters.end());
  if (!is_negated) return;
  std::string others = printable_letters();
  std::erase_if(others, [&](char letter) { return letters.find(letter) != std::string::npos; });
  letters = others;
}

void Pattern::read_count(std::string_view& text) {
  const auto number = [&](std::int64_t value) {
    text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), value).ptr - text.data());
    return value;
  };
  fewest = most = 1;
  if (skip(text, '{')) {
    fewest = number(0);
    most = skip(text, ',') ? number(kUnbounded) : fewest;
    skip(text, '}');
  } else if (skip(text, '?')) {
    fewest = 0;
  } else if (skip(text, '+')) {
    most = kUnbounded;
  } else if (skip(text, '*')) {
    fewest = 0;
    most = kUnbounded;
  }
}

std::int64_t Pattern::run_in(std::string_view text) const {
  text = text.substr(0, most);
  return static_cast<std::int64_t>(std::min(text.find_first_not_of(letters), text.size()));
}

std::optional<std::int64_t> Pattern::branch_for(std::string_view rest) const {
  const auto found = std::ranges::find_if(next, [&](const Pattern& branch) { return branch.matches(rest); });
  return found == next.end() ? std::nullopt : std::optional(found - next.begin());
}

bool Pattern::matches(std::string_view text) const {
  const std::int64_t run = run_in(text);
  text.remove_prefix(run);
  return run >= fewest && (next.empty() ? text.empty() : branch_for(text).has_value());
}

}  // namespace stress::backwards
