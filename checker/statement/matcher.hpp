#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace stress::statement {

// One way to say something of a category. In a pattern:
//   word      itself, in any case; a hyphen in a sentence is a space, and { } stand for round brackets
//   [a b|c]   optional
//   (a b|c)   alternatives
//   ,         a comma must stand here; elsewhere, commas are passed over
//   ...       any number of tokens
//   <slot>    a phrase of that category, or one token: <word>, <literal>, <ordinal>, a formula or number that
//   is
//             a <value> or a <relation>, or a formula that has an operator at its end (<opening>) or start
//             (<closing>)
// In `yields`, $1 to $9 are what the slots yielded, in the order in which they are written; one that was
// passed over yields "true". A pattern must not start with its own category. Of rows that match, the first
// wins.
struct Pattern {
  std::string_view category;
  std::string_view pattern;
  std::string_view yields;
};

// The one table, in patterns.cpp.
std::span<const Pattern> patterns();

struct Phrase {
  std::size_t end = 0;  // the token after it
  std::string yield;
  std::vector<const Pattern*> rows;  // all that it took
};

// Finds the table's phrases in one sentence of a Document. One of over 120 tokens has none.
class Matcher {
 public:
  struct Token {
    std::string_view slot;  // that takes it
    std::string text;       // as it is yielded
    std::string word;       // as a pattern spells it
    bool follows_comma = false;
  };

  explicit Matcher(std::string_view sentence);

  [[nodiscard]] const std::vector<Token>& tokens() const { return tokens_; }

  // The phrases that start at a token: one for each end.
  const std::vector<Phrase>& phrases(std::string_view category, std::size_t start);

  // The phrase that is all the rest of the sentence.
  std::optional<Phrase> whole(std::string_view category, std::size_t start = 0);

 private:
  struct Element;
  struct Progress;

  static const std::vector<std::pair<const Pattern*, Element>>& rows_of(std::string_view category);
  std::vector<Progress> advance(const Element& element, const Progress& from);

  std::vector<Token> tokens_;
  std::map<std::pair<std::string, std::size_t>, std::vector<Phrase>> found_;
};

// What a whole sentence yields as a phrase of the category.
std::optional<std::string> match(std::string_view category, std::string_view sentence);

}  // namespace stress::statement
