#include "judge/attacks/clues.hpp"

#include <cmath>
#include <map>
#include <utility>

#include "compile/lexer.hpp"
#include "util/text.hpp"

namespace stress {
namespace {

// A long double holds every integer of 64 bits, and overflows harmlessly.
using Amount = std::optional<long double>;

Amount amount_of(std::string_view literal) {
  std::string digits(literal);
  std::erase_if(digits, [](char c) { return c == '\'' || c == '_'; });
  return is_digit(literal[0]) ? Amount(std::strtold(digits.c_str(), nullptr)) : std::nullopt;
}

std::vector<std::string_view> code_of(std::string_view source, bool is_python) {
  std::vector<std::string_view> code;
  for (const Token& token : tokenize(source)) {
    if (token.kind == Token::Kind::directive && !is_python && contains(token.text, "define")) {
      // As if it were an assignment.
      const std::vector<Token> parts = tokenize(token.text.substr(1));
      for (std::size_t i = 1; i < parts.size(); ++i) {
        if (i == 2) code.emplace_back("=");
        code.push_back(parts[i].text);
      }
      code.emplace_back(";");
    } else if (token.kind == Token::Kind::word || token.kind == Token::Kind::number ||
               token.kind == Token::Kind::symbol) {
      code.push_back(token.text);
    }
  }
  return code;
}

// Reads `2 * 10 ** 5 + 5`, `(1 << 61) - 1` and the like from the front.
class ConstantReader {
 public:
  explicit ConstantReader(std::span<const std::string_view> code) : rest_(code) {}

  [[nodiscard]] std::size_t left() const { return rest_.size(); }

  Amount read() {
    Amount value = power();
    if (!value) return value;
    if (takes({"*"})) *value *= *power();
    if (takes({"<", "<"})) *value *= std::pow(2.0L, *power());
    if (takes({"+"}) || takes({")", "+"})) return *value + *power();
    if (takes({"-"}) || takes({")", "-"})) return *value - *power();
    return value;
  }

 private:
  // Passes over these symbols, if a number follows them.
  bool takes(std::initializer_list<std::string_view> symbols) {
    const std::size_t count = symbols.size();
    if (rest_.size() <= count || !std::ranges::equal(symbols, rest_.first(count)) ||
        !is_digit(rest_[count][0]))
      return false;
    rest_ = rest_.subspan(count);
    return true;
  }

  Amount literal() { return amount_of(std::exchange(rest_, rest_.subspan(1)).front()); }

  Amount power() {
    const Amount base = literal();
    return base && takes({"*", "*"}) ? std::pow(*base, *literal()) : base;
  }

  std::span<const std::string_view> rest_;
};

}  // namespace

Clues::Clues(std::string_view source, std::string_view source_language) : language(source_language) {
  const bool is_python = language == "python" || language == "pypy";
  const std::string text = is_python ? replace_all(source, "//", "/") : std::string(source);
  const std::vector<std::string_view> code = code_of(text, is_python);
  const auto at = [&](std::size_t place) { return place < code.size() ? code[place] : std::string_view(); };
  std::map<std::string_view, std::int64_t> named;
  for (std::size_t first = 0, end = 1; first < code.size(); first = end++) {
    words.insert(lowercase(code[first]));
    std::int64_t value = named.contains(code[first]) ? named[code[first]] : 0;
    std::size_t start = first;
    if (is_digit(code[first][0])) {
      ConstantReader reader{std::span(code).subspan(first)};
      const long double amount = *reader.read();
      end = code.size() - reader.left();
      if (amount >= 3 && amount <= INT64_MAX) value = static_cast<std::int64_t>(amount);
      // Brackets and casts, as in `MOD = (int)1e9 + 7`.
      while (has(std::initializer_list<std::string_view>{"(", ")", "int", "ll", "long"}, at(start - 1)))
        --start;
      if (at(start - 1) == "=" && !at(start - 2).empty() && is_alphanumeric(at(start - 2).back()))
        named[at(start - 2)] = value;
    }
    if (value == 0) continue;
    constants.insert(value);
    const std::string_view before = at(start - 1) == "=" ? at(start - 2) : at(start - 1);
    if (before == "*" || at(end) == "*") factors.insert(value);
    if (before == "%") moduli.insert(value);
  }
}

bool Clues::has_any(std::initializer_list<std::string_view> wanted) const {
  return std::ranges::any_of(wanted, [&](std::string_view word) { return words.contains(word); });
}

bool Clues::mentions(std::string_view part) const {
  return std::ranges::any_of(words, [&](const std::string& word) { return contains(word, part); });
}

}  // namespace stress
