#include "code/reader/patterns.hpp"

#include <algorithm>

namespace stress::code {
namespace {

std::string escaped(std::string_view text, std::string_view special) {
  std::string pattern;
  for (const char c : text) pattern += has(special, c) ? std::string{'\\', c} : std::string{c};
  return pattern;
}

}  // namespace

std::string any_of_these(Words words) {
  for (std::string& word : words) word = escaped(word, "\\[](){}|*+?^-");
  return literal(join(words, "|"));
}

std::string class_of(std::vector<std::int64_t> codes) {
  std::ranges::sort(codes);
  std::string pattern;
  for (std::size_t first = 0, last = 0; first < codes.size(); first = ++last) {
    const auto letter = [&](std::size_t at) { return static_cast<char>(codes[at]); };
    while (last + 1 < codes.size() && codes[last + 1] == codes[last] + 1 && is_alphanumeric(letter(last)) &&
           is_alphanumeric(letter(last + 1)))
      ++last;
    pattern += escaped(std::string{letter(first)}, "\\[]()|^- ");
    if (last > first) pattern += fmt::format("{}{}", last > first + 1 ? "-" : "", letter(last));
  }
  return "[" + pattern + "]";
}

std::string real_text(const Number& scaled, int decimals) {
  std::string text = scaled.text(decimals);
  text.erase(std::max(text.find_last_not_of('0'), text.find('.') + 1) + 1);
  return text;
}

}  // namespace stress::code
