#pragma once

#include "statement/formula/term.hpp"
#include "statement/text/document.hpp"

namespace stress::statement {

struct Token {
  enum class Kind {
    word,     // in lower case; in Korean, Japanese and Chinese, one character
    mark,     // punctuation
    formula,  // or a number
    literal,  // text that stands in the input as it is
  };
  Kind kind = Kind::word;
  std::string text;
  std::optional<Term> term;  // of a formula, if it can be parsed
  std::size_t offset = 0;    // in the sentence's text

  [[nodiscard]] bool is(std::string_view word) const { return kind <= Kind::mark && text == word; }
};

using Tokens = std::vector<Token>;

Tokens tokens_of(std::string_view sentence);

// Whether this token and the one before it are characters of one word.
bool continues_word(const Tokens& tokens, std::size_t at);

struct Sentence {
  std::string text;
  Tokens tokens;
  Document::Section section = Document::Section::story;
  std::size_t line = 0;   // where its block starts in the source, from 1
  std::size_t block = 0;  // in the document
  std::size_t depth = 0;  // in lists; 0 outside any
};

using Sentences = std::vector<Sentence>;

Sentences sentences_in(const Document& document);

// Some tokens of one of the sentences.
struct Passage {
  std::size_t sentence = 0;
  std::size_t begin = 0;
  std::size_t end = 0;

  auto operator<=>(const Passage&) const = default;
};

std::string text_of(const Passage& passage, const Sentences& sentences);

}  // namespace stress::statement
