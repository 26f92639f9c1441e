#pragma once

#include <span>
#include <unordered_map>

#include "statement/lexicon/sentence.hpp"

namespace stress::statement {

// A row of a lexicon: the ways to say one thing, between bars. A final * stands for any ending of the word.
// Where each character is a token, an _ at either end says that no other touches the phrase there.
template <class Meaning>
struct Entry {
  Meaning meaning;
  std::string_view phrases;
};

template <class Meaning>
struct Phrase {
  std::size_t begin = 0;
  std::size_t end = 0;
  Meaning meaning;
};

// Finds the phrases of one table, in all languages at once.
template <class Meaning>
class PhraseFinder {
 public:
  explicit PhraseFinder(std::span<const Entry<Meaning>> entries) {
    for (const Entry<Meaning>& entry : entries) {
      for (const std::string_view phrase : split(entry.phrases, '|')) {
        Spelling spelling{.meaning = entry.meaning};
        for (const Token& token : tokens_of(phrase)) {
          if (token.is("*") && !spelling.words.empty()) {
            spelling.words.back().second = true;
          } else if (token.is("_")) {
            (spelling.words.empty() ? spelling.starts_word : spelling.ends_word) = true;
          } else {
            spelling.words.emplace_back(token.text, false);
          }
        }
        if (!spelling.words.empty())
          by_start_[spelling.words[0].first.substr(0, kKeyBytes)].push_back(std::move(spelling));
      }
    }
  }

  // The longest that starts at this token; of two as long, the earlier row's.
  [[nodiscard]] std::optional<Phrase<Meaning>> at(const Tokens& tokens, std::size_t begin) const {
    std::optional<Phrase<Meaning>> longest;
    const auto found =
        begin < tokens.size() ? by_start_.find(tokens[begin].text.substr(0, kKeyBytes)) : by_start_.end();
    if (found == by_start_.end()) return longest;
    const auto matches = [](const auto& word, const Token& token) {
      const bool is_name = token.term && !token.term->is(Term::Kind::number);
      return token.kind != Token::Kind::literal && !is_name &&
             (word.second ? token.text.starts_with(word.first) : token.text == word.first);
    };
    for (const auto& [words, meaning, starts_word, ends_word] : found->second) {
      const std::size_t end = begin + words.size();
      if (end <= tokens.size() && (!longest || end > longest->end) &&
          std::ranges::equal(words, std::span(tokens).subspan(begin, words.size()), matches) &&
          !(starts_word && continues_word(tokens, begin)) && !(ends_word && continues_word(tokens, end)))
        longest = Phrase<Meaning>{begin, end, meaning};
    }
    return longest;
  }

  // From left to right, without overlaps.
  [[nodiscard]] std::vector<Phrase<Meaning>> all(const Tokens& tokens) const {
    std::vector<Phrase<Meaning>> phrases;
    for (std::size_t begin = 0; begin < tokens.size();) {
      const auto phrase = at(tokens, begin);
      if (phrase) phrases.push_back(*phrase);
      begin = phrase ? phrase->end : begin + 1;
    }
    return phrases;
  }

 private:
  static constexpr std::size_t kKeyBytes = 3;  // no stem is shorter

  struct Spelling {
    std::vector<std::pair<std::string, bool>> words;  // each with whether it is a stem
    Meaning meaning;
    bool starts_word = false;
    bool ends_word = false;
  };

  std::unordered_map<std::string, std::vector<Spelling>> by_start_;
};

}  // namespace stress::statement
