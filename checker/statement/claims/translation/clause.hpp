#pragma once

#include <map>

#include "statement/claims/names.hpp"

namespace stress::statement {

// One line of the short notation in the making: decides what becomes of a claim's subscripts and conditions.
// Conditions that only say that an index stays within its list are dropped, and no others. Throws Unreadable.
class Clause {
 public:
  Clause(Names& names, const Terms& body, const Terms& conditions);

  // Whether names stand for each element, and need no subscripts.
  [[nodiscard]] bool is_plain() const { return is_plain_; }
  // Whether it speaks of every element that it could.
  [[nodiscard]] bool is_universal() const { return is_plain_ && conditions_.empty(); }
  [[nodiscard]] bool has_characters() const { return has_characters_; }

  // An expression with the notation's names.
  Term resolved(const Term& term);

  // A chain of relations, or several joined by "and" and "or".
  std::string logic(const Term& term);

  // The text under the conditions that remain.
  std::string line(const std::string& text);

 private:
  struct Use {
    Axis axis;
    std::optional<std::int64_t> offset;  // of the subscript from the index
  };

  void note(const Term& term);
  void note(const Reference& reference);
  [[nodiscard]] bool is_of_positions(const Term& condition);
  [[nodiscard]] bool is_vacuous(const Term& condition);
  [[nodiscard]] bool needs_positions();
  std::string operand(const Term& term, Rounding rounding);
  std::string chain(const Term& term);

  Names& names_;
  Terms conditions_;
  std::vector<Reference> references_;
  std::map<std::string, std::vector<Use>> uses_;  // of each index
  bool has_characters_ = false;
  bool is_plain_ = true;
};

// Whether a relation says only which positions are meant, as "1 <= i < j <= n" does.
bool is_about_indices(Names& names, const Term& relation);

// The relations between two single operands that a chain stands for.
Terms links_of(const Term& chain);

}  // namespace stress::statement
