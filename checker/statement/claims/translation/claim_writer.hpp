#pragma once

#include <functional>

#include "statement/claims/translation/translation.hpp"

namespace stress::statement {

// Collects the lines for one claim. Each `state` function takes the conditions under which its part is said;
// one that returns a bool says whether the part was of its kind.
class ClaimWriter {
 public:
  explicit ClaimWriter(Names& names) : names_(names) {}

  Translation write(const Term& claim) &&;

 private:
  // What a claim is made of: translation.cpp.
  bool attempt(const std::function<void()>& part);
  void add(const Words& lines);
  void state_all(const Term& claim);
  void state(const Term& claim, const Terms& given);
  void state_each(const Terms& claims, Terms given);
  bool bounds_column(const Term& chain, const Terms& claims);
  bool state_for_scalars(const Term& claim, const Terms& given);
  void state_relation(const Terms& relations, const Terms& given);
  Terms without_implied_form(const Term& claim, Terms given);

  // Chains of relations: chains.cpp.
  void state_chain(const Term& chain, const Terms& given);
  bool lists_forms(const Term& chain);
  void state_implied_bounds(const Term& link);
  bool names_length(const Term& link);
  bool is_evident(const Term& link);
  void note_lengths(const Terms& links, const Terms& given);
  bool state_digits(const Term& chain, const Terms& given);
  bool state_sign(const Term& chain, const Terms& given);
  bool state_order(const Term& chain, const Terms& given);

  // Choices, distinctness and other qualities: qualities.cpp.
  bool state_distinct(const Term& claim, const Terms& given);
  bool state_choice(const Term& claim, const Terms& given);
  void state_alternatives(const Term& claim, const Terms& given);
  void state_property(const Term& claim, const Terms& conditions);

  Names& names_;
  Translation result_;
  std::size_t claims_ = 0;
};

}  // namespace stress::statement
