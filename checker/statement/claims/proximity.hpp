#pragma once

#include "statement/claims/account/account.hpp"

namespace stress::statement {

// Reads the words of a language whose grammar is not known: a bound or a quality belongs to the names near
// it or, without any, to the latest values that it suits.
class ProximityReader {
 public:
  ProximityReader(const Sentences& sentences, const std::vector<Lexemes>& lexemes, Referents& referents,
                  const Graph& graph);

  // Leaves the relations to `account_for`. A word that no lexicon has makes the sentence unread.
  Account read(std::size_t sentence);

 private:
  using Variables = std::vector<const Variable*>;

  // What is said of one subject.
  struct Remark {
    Variables named;
    Terms limits;
    Lexemes words;  // the others

    [[nodiscard]] bool says(Senses senses) const;
    [[nodiscard]] bool says_something() const;
  };

  [[nodiscard]] bool counts_list(const Lexeme& word) const;
  void take_name(const Lexeme& name);
  void end_remark(std::size_t end);
  void enter_limits();
  void enter_quality(const Lexeme& word);
  void enter_alphabet();
  void enter(const Term& claim);
  Variables owners(const std::function<bool(const Variable&)>& suits, bool must_be_unbounded);

  const std::vector<Lexemes>& lexemes_;
  Referents& referents_;
  const Graph& graph_;
  std::vector<Passage> places_;  // where each variable is introduced
  std::set<const Variable*> bounded_;
  Remark remark_;
  Passage passage_;  // of the remark
  Account account_;
  bool is_whole_ = true;
};

// The relations of a sentence with its punctuation, which mean the same in any language.
Lexemes relations_in(const Lexemes& lexemes);

}  // namespace stress::statement
