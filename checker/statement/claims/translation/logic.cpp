#include "statement/claims/translation/logic.hpp"

#include <algorithm>

namespace stress::statement {

Terms with_more(Terms terms, const Terms& more) {
  terms.insert(terms.end(), more.begin(), more.end());
  return terms;
}

std::optional<bool> truth_of(const Term& condition) {
  if (condition.calls("or")) {
    const auto is = [&](bool truth) { return [truth](const Term& part) { return truth_of(part) == truth; }; };
    if (std::ranges::any_of(condition.parts, is(true))) return true;
    return std::ranges::all_of(condition.parts, is(false)) ? std::optional(false) : std::nullopt;
  }
  if (!condition.is(Term::Kind::chain) || !constant_of(condition.parts[0]) ||
      !constant_of(condition.parts[2]))
    return std::nullopt;
  const auto difference = *constant_of(condition.parts[0]) - *constant_of(condition.parts[2]);
  const std::string& relation = condition.parts[1].text;
  return relation == "!=" ? difference != 0
                          : contains(relation, difference < 0   ? "<"
                                               : difference > 0 ? ">"
                                                                : "=");
}

Terms choices_in(const Term& claim, const Term& subject) {
  if (claim.calls("or")) {
    Terms all;
    for (const Term& part : claim.parts) {
      const Terms some = choices_in(part, subject);
      if (some.empty()) return {};
      all = with_more(all, some);
    }
    return all;
  }
  if (!claim.is(Term::Kind::chain) || claim.parts.size() != 3 || claim.parts[0] != subject) return {};
  const Term& right = claim.parts[2];
  if (claim.parts[1].text == "in") return right.is(Term::Kind::set) ? right.parts : Terms{};
  if (claim.parts[1].text != "=") return {};
  return right.is(Term::Kind::list) ? right.parts : Terms{right};
}

Term as_inequality(const Term& claim) {
  if (!claim.calls("or")) return claim;
  Term left{Term::Kind::tuple, "", {}};
  Term right = left;
  for (const Term& part : claim.parts) {
    if (!part.is(Term::Kind::chain) || part.parts.size() != 3 || part.parts[1].text != "!=") return claim;
    left.parts.push_back(part.parts[0]);
    right.parts.push_back(part.parts[2]);
  }
  return relation_term(left, "!=", right);
}

Term parity_of(const Term& claim) {
  return relation_term(call_term("%", {claim.parts[0], number_term(2)}),
                       claim.parts[1].text == "even" ? "=" : "!=", number_term(0));
}

}  // namespace stress::statement
