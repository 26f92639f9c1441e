#pragma once

#include <initializer_list>
#include <span>

#include "statement/lexicon/sense.hpp"
#include "statement/lexicon/sentence.hpp"
#include "util/text.hpp"

namespace stress::statement {

using Senses = std::initializer_list<Sense>;

// A phrase of the lexicon, a formula, a literal, or a word that the lexicon lacks.
struct Lexeme {
  Sense sense = Sense::end;
  Term term;         // of a value, a relation, a literal or an ordinal
  std::string word;  // its last, as it is spelled
  std::size_t begin = 0;
  std::size_t end = 0;       // in tokens
  bool is_definite = false;  // after "the"
  bool is_indefinite = false;
  bool is_plural = false;    // of strings
  bool is_stressed = false;  // after "only" or "always"

  [[nodiscard]] bool is(Senses senses) const { return has(senses, sense); }
  [[nodiscard]] bool is_within(Sense first, Sense last) const { return sense >= first && sense <= last; }
  [[nodiscard]] bool is_noun() const { return is_within(Sense::number, Sense::vertex); }
  [[nodiscard]] bool is_quality() const { return is_within(Sense::positive, Sense::other_quality); }
  [[nodiscard]] bool is_comparison() const { return is_within(Sense::at_most, Sense::more_after); }
  [[nodiscard]] bool ends_phrase() const { return is({Sense::end}) || is_within(Sense::comma, Sense::close); }
};

using Lexemes = std::vector<Lexeme>;

// Without fillers, and with the formulas of "$a_1$, ..., $a_n$" joined.
Lexemes lexemes_of(const Sentence& sentence);

// What is left of a sentence. A rule works on a copy, and keeps that if it matches.
class Scan {
 public:
  explicit Scan(std::span<const Lexeme> lexemes) : rest_(lexemes) {}

  [[nodiscard]] const Lexeme& peek(std::size_t ahead = 0) const;
  [[nodiscard]] bool sees(Senses senses) const { return peek().is(senses); }
  [[nodiscard]] std::size_t left() const { return rest_.size(); }
  [[nodiscard]] std::span<const Lexeme> rest() const { return rest_; }

  const Lexeme& next();
  const Lexeme* take(Senses senses) { return sees(senses) ? &next() : nullptr; }
  bool skip(Senses senses);  // as many as there are

  // Runs a rule, and moves on only if it yields something.
  template <class Rule>
  auto attempt(const Rule& rule) {
    Scan copy = *this;
    auto result = rule(copy);
    if (result) *this = copy;
    return result;
  }

 private:
  std::span<const Lexeme> rest_;
};

}  // namespace stress::statement
