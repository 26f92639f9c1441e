#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "format/model/tree.hpp"

// Cuts the short notation into items, and an item into tokens.
namespace stress::format {

struct Item {
  enum class Kind : std::uint8_t { text, opening, closing };

  Kind kind = Kind::text;
  Source source;
  std::size_t indent = 0;  // of its line
};

// Without comments and empty items.
std::vector<Item> split_items(std::string_view text);

// Why an item cannot be read.
struct Unreadable {
  std::size_t column;
  std::string why;
};

struct Token {
  enum class Kind : std::uint8_t { name, number, quoted, symbol, end };

  Kind kind = Kind::end;
  std::string text;  // without quotes and escapes
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] bool is(std::string_view word) const { return kind != Kind::quoted && text == word; }
};

class Tokens {
 public:
  explicit Tokens(Source source);

  [[nodiscard]] const std::vector<Token>& all() const { return tokens_; }  // the last is the end
  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
  [[nodiscard]] bool at_end() const { return peek().kind == Token::Kind::end; }
  // How far ahead the word is.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view word) const;
  // Whether no space comes before the token that is so far ahead.
  [[nodiscard]] bool touches(std::size_t ahead = 0) const;

  const Token& take();
  // Takes these words, which single spaces separate, if they all come next.
  bool accept(std::string_view words);
  void expect(std::string_view word);
  void expect_end() const;
  // The next tokens, as they were written.
  Source take_source(std::size_t count);
  Source take_rest() { return take_source(tokens_.size() - 1 - at_); }

  [[nodiscard]] std::size_t column() const { return source_.column + peek().begin; }
  [[noreturn]] void fail(std::string why) const { throw Unreadable{column(), std::move(why)}; }
  [[noreturn]] void fail_expecting(std::string_view what) const;

 private:
  Source source_;
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
};

// In backticks, and abridged.
std::string cite(std::string_view text);

// As the notation writes a literal.
std::string in_quotes(std::string_view text);

}  // namespace stress::format
