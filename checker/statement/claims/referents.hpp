#pragma once

#include "statement/claims/lexemes.hpp"
#include "statement/claims/names.hpp"

namespace stress::statement {

// Which values some words stand for. Each is given as a term for any of its elements, as a_i is.
class Referents {
 public:
  // Values that are introduced together, as in "two integers $u$ and $v$".
  struct Group {
    std::vector<Variable*> members;
    std::optional<Passage> mention;
    std::vector<Lexemes> glosses;  // the words that describe each member
  };

  Referents(Names& known, const std::vector<Lexemes>& sentences);

  // Nouns mean what was introduced last before this place.
  void move_to(std::size_t sentence, std::size_t token) { here_ = {sentence, token, token}; }

  [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }
  [[nodiscard]] Terms mentioned_at(std::size_t sentence, const Lexeme& lexeme) const;
  [[nodiscard]] Terms by_noun(const Lexeme& noun, bool takes_all) const;
  [[nodiscard]] Terms by_gloss(const Lexeme& word) const;
  // The one list of this length, or of any; points count as one.
  [[nodiscard]] Terms only_list(const std::optional<Term>& length) const;
  [[nodiscard]] Terms all(bool (*test)(const Variable&)) const;

  // Whether a list of the input is described as times.
  [[nodiscard]] bool has_moments() const;

  // The variable that a term starts with, if there is one.
  [[nodiscard]] Variable* variable_in(const Term& term) const;
  // Whether each name outside the subscripts is a variable.
  [[nodiscard]] bool knows(const Term& term) const;

  Names& names;
  Terms topic;                   // what a pronoun stands for
  Terms edges;                   // the ends of each edge: a set, or a tuple if it is directed
  bool speaks_of_tests = false;  // the sentence does, so that a sum is over all of them

 private:
  [[nodiscard]] Terms nearest(const std::function<Terms(const Group&)>& pick) const;

  std::vector<Group> groups_;
  Passage here_;
};

Term element_term(const Variable& variable);
bool is_repeated(const Variable& variable);
bool is_string(const Variable& variable);

}  // namespace stress::statement
