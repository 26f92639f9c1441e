#include "statement/claims/rules/claims.hpp"

#include <map>

namespace stress::statement {

Term subject_term() { return name_term("it"); }

Term literal_term(std::string text) { return {Term::Kind::literal, std::move(text), {}}; }

Term compared(const std::string& relation, const Term& value) {
  return relation_term(subject_term(), relation, value);
}

Term conjunction(const Term& left, const Term& right) {
  return left == name_term("true")    ? right
         : right == name_term("true") ? left
                                      : call_term("and", {left, right});
}

Term for_each(const Terms& subjects, const Term& predicate) {
  return call_term("each", {{Term::Kind::set, "", subjects}, predicate});
}

Yield negation_of(const Term& claim) {
  static const std::map<std::string, std::string> kOpposites{
      {"<=", ">"}, {">=", "<"},     {"<", ">="},     {">", "<="},           {"=", "!="},
      {"!=", "="}, {"even", "odd"}, {"odd", "even"}, {"alike", "distinct"}, {"padded", "unpadded"}};
  Term result = claim;
  if (claim.calls("each") && claim.parts[0].parts.size() == 1) {
    const Yield inner = negation_of(claim.parts[1]);
    return inner ? for_each(claim.parts[0].parts, *inner) : inner;
  }
  const bool has_operator = claim.calls("is") || (claim.is(Term::Kind::chain) && claim.parts.size() == 3);
  std::string& word = has_operator ? result.parts[1].text : result.text;
  const auto opposite = kOpposites.find(word);
  if (opposite == kOpposites.end()) return std::nullopt;
  word = opposite->second;
  return result;
}

}  // namespace stress::statement
