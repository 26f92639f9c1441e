#pragma once

#include "compile/lexer.hpp"
#include "edit/source.hpp"

namespace stress::edit {

// The source is too long or too deeply nested to be edited.
struct TooIntricate {};

// Whether `word` is one of `words`, which spaces divide.
bool is_among(std::string_view word, std::string_view words);

struct Macro {
  std::string_view name;
  bool has_parameters = false;
  Span body;
};

// The tokens of some code: operators are whole, brackets are paired, and comments and directives set aside.
class Lexemes {
 public:
  Lexemes(const Source& code, Span span);

  [[nodiscard]] std::size_t size() const { return tokens_.size(); }

  // Past either end there are empty symbols.
  [[nodiscard]] std::string_view operator[](std::size_t at) const;
  [[nodiscard]] bool is(std::size_t at, Token::Kind kind) const;
  [[nodiscard]] bool is_word(std::size_t at) const { return is(at, Token::Kind::word); }
  [[nodiscard]] bool opens(std::size_t at) const { return is_among((*this)[at], "( [ {"); }

  // The place after a token, or after the bracket that closes it.
  [[nodiscard]] std::size_t skip(std::size_t at) const { return at < size() ? partners_[at] + 1 : at + 1; }

  // The first of `words` outside brackets, or `end`.
  [[nodiscard]] std::size_t find(std::string_view words, std::size_t at, std::size_t end) const;

  // The place after the arguments of a template whose `<` is here, or this place if they are none.
  [[nodiscard]] std::size_t skip_type_arguments(std::size_t at) const;

  [[nodiscard]] Span span(std::size_t first, std::size_t end) const;

  const Source& source;
  std::vector<Macro> macros;
  std::vector<Span> directives;
  std::vector<Span> comments;

 private:
  void add(const Token& token);
  void add_directive(std::size_t begin);
  void pair_brackets();

  std::vector<Token> tokens_;
  std::vector<std::size_t> partners_;  // of an opening bracket; any other token is its own
};

}  // namespace stress::edit
