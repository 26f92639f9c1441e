#include "compile/lexer.hpp"

#include <string>

#include "util/text.hpp"

namespace stress {
namespace {

bool is_word_character(char c) { return is_alphanumeric(c) || c == '_' || c == '$' || !is_ascii(c); }

std::size_t through(std::string_view rest, std::size_t from, std::string_view closing) {
  const std::size_t at = rest.find(closing, from);
  return at == std::string_view::npos ? rest.size() : at + closing.size();
}

std::size_t line_length(std::string_view rest) { return std::min(rest.find('\n'), rest.size()); }

std::size_t quoted_length(std::string_view rest) {
  const std::string_view quote =
      rest.substr(0, rest.starts_with(R"(""")") || rest.starts_with("'''") ? 3 : 1);
  std::size_t end = quote.size();
  while (end < rest.size() && !rest.substr(end).starts_with(quote)) {
    if (rest[end] == '\n' && quote.size() == 1) return end;
    end += rest[end] == '\\' ? 2 : 1;
  }
  return std::min(end + quote.size(), rest.size());
}

Token word_or_number(std::string_view rest) {
  const bool number = is_digit(rest[0]);
  std::size_t end = 1;
  while (end < rest.size() &&
         (is_word_character(rest[end]) || (number && contains(".'", rest.substr(end, 1)))))
    ++end;
  const std::string_view word = rest.substr(0, end);
  const bool raw_prefix = word == "R" || word == "LR" || word == "uR" || word == "UR" || word == "u8R";
  if (raw_prefix && rest.substr(end).starts_with('"')) {
    const std::string delimiter(rest.substr(end + 1, rest.find('(', end) - end - 1));
    return {Token::Kind::literal, rest.substr(0, through(rest, end + 1, ")" + delimiter + "\""))};
  }
  return {number ? Token::Kind::number : Token::Kind::word, word};
}

Token first_token(std::string_view rest, Comments comments) {
  if (comments == Comments::hashes && rest[0] == '/') return {Token::Kind::symbol, rest.substr(0, 1)};
  if (comments == Comments::hashes && rest[0] == '#')
    return {Token::Kind::comment, rest.substr(0, line_length(rest))};
  if (rest.starts_with("//")) return {Token::Kind::comment, rest.substr(0, line_length(rest))};
  if (rest.starts_with("/*")) return {Token::Kind::comment, rest.substr(0, through(rest, 2, "*/"))};
  if (rest[0] == '#') return {Token::Kind::directive, rest.substr(0, line_length(rest))};
  if (rest[0] == '"' || rest[0] == '\'') return {Token::Kind::literal, rest.substr(0, quoted_length(rest))};
  if (is_word_character(rest[0])) return word_or_number(rest);
  return {Token::Kind::symbol, rest.substr(0, 1)};
}

}  // namespace

std::vector<Token> tokenize(std::string_view source, Comments comments) {
  std::vector<Token> tokens;
  while (!source.empty()) {
    if (is_space(source[0])) {
      source.remove_prefix(1);
    } else {
      tokens.push_back(first_token(source, comments));
      source.remove_prefix(tokens.back().text.size());
    }
  }
  return tokens;
}

}  // namespace stress
