#include <algorithm>

#include "statement/claims/translation/claim_writer.hpp"
#include "statement/claims/translation/clause.hpp"
#include "statement/claims/translation/expansion.hpp"
#include "statement/claims/translation/logic.hpp"
#include "statement/claims/translation/properties.hpp"

namespace stress::statement {

// "a_i != a_j if i != j", where the condition may go without saying.
bool ClaimWriter::state_distinct(const Term& claim, const Terms& given) {
  if (!claim.is(Term::Kind::chain) || claim.parts.size() != 3 || claim.parts[1].text != "!=") return false;
  const bool relates_both = std::ranges::any_of(
      given, [](const Term& condition) { return mentions(condition, "i") && mentions(condition, "j"); });
  for (const Term& condition :
       relates_both ? given : with_more(given, {relation_term(name_term("i"), "!=", name_term("j"))})) {
    const Term differing = as_inequality(condition);
    if (!differing.is(Term::Kind::chain) || !has(Words{"!=", "<", ">"}, differing.parts[1].text)) continue;
    const auto indices = [](const Term& side) {
      return side.is(Term::Kind::tuple) ? side.parts : Terms{side};
    };
    const Terms kept = indices(differing.parts[0]);
    const Terms merged = indices(differing.parts[2]);
    const auto is_index = [&](const Term& term) {
      return term.is_bare_name() && names_.is_index(term.text) && mentions(claim, term.text);
    };
    if (kept.size() != merged.size() || !std::ranges::all_of(with_more(kept, merged), is_index)) continue;
    const auto unified = [&](Term term) {
      for (std::size_t i = 0; i < kept.size(); ++i) term = substituted(term, merged[i].text, kept[i]);
      return term;
    };
    Term subject = unified(claim.parts[0]);
    if (subject != unified(claim.parts[2]) ||
        mentions(claim.parts[0], kept[0].text) == mentions(claim.parts[0], merged[0].text))
      continue;
    Terms rest;
    for (const Term& other : given) {
      if (other != condition) rest.push_back(unified(other));
    }
    if (!Clause(names_, {subject}, rest).is_universal()) return false;
    if (const auto reference = subject.is(Term::Kind::name) ? names_.find(subject) : std::nullopt;
        reference && kept.size() == 1 && !reference->subscripts.empty()) {
      subject = {Term::Kind::run,
                 kept[0].text,
                 {reference->subscripts.back().axis.first, reference->subscripts.back().axis.last, subject}};
    }
    add(distinct_lines(names_, {subject}, rest));
    return true;
  }
  return false;
}

bool ClaimWriter::state_choice(const Term& claim, const Terms& given) {
  const Term* first = claim.calls("or") ? &claim.parts[0] : &claim;
  if (!first->is(Term::Kind::chain)) return false;
  const Term& subject = first->parts[0];
  const Terms choices = choices_in(claim, subject);
  if (choices.empty() || (choices.size() == 1 && !choices[0].calls("range"))) {
    if (choices.empty() || first->parts[1].text != "in") return false;
    state(relation_term(subject, "=", choices[0]), given);
    return true;
  }
  if (subject.is(Term::Kind::list)) {
    state(expanded(names_, call_term("each", {subject, relation_term(name_term("it"), "in",
                                                                     {Term::Kind::set, "", choices})})),
          given);
    return true;
  }
  const bool is_fixed = std::ranges::none_of(choices, has_names);
  const bool is_interval =
      std::ranges::any_of(choices, [](const Term& choice) { return choice.is(Term::Kind::dots); }) &&
      choices[0].is(Term::Kind::number);
  const Clause clause(names_, {subject}, given);
  if (subject.is(Term::Kind::name) && is_fixed && (!is_interval || clause.has_characters()) &&
      clause.is_plain()) {
    add(choice_lines(names_, subject, choices, given));
  } else {
    state_relation(conjuncts_of(names_, claim), given);
  }
  return true;
}

// "a = -1 or 1 <= a <= n" also bounds a.
void ClaimWriter::state_alternatives(const Term& claim, const Terms& given) {
  state_relation(conjuncts_of(names_, claim), given);
  if (claim.parts.size() != 2) return;
  const auto [special, range] = std::minmax(claim.parts[0], claim.parts[1], [](const Term& a, const Term& b) {
    return a.parts.size() < b.parts.size();
  });
  if (!range.is(Term::Kind::chain) || range.parts.size() != 5 || range.parts[1].text[0] != '<') return;
  const Terms values = choices_in(special, range.parts[2]);
  if (values.size() != 1 || truth_of(relation_term(values[0], "<", range.parts[0])) != true) return;
  Term hull = range;
  hull.parts[0] = values[0];
  hull.parts[1].text = "<=";
  // The upper bound holds for the special value too, unless the range can be empty.
  if (constant_of(values[0]) <= 0) state(hull, given);
}

void ClaimWriter::state_property(const Term& claim, const Terms& conditions) {
  const Terms given = without_implied_form(claim, conditions);
  const Term& subject = claim.parts[0];
  const Terms rest(claim.parts.begin() + 1, claim.parts.end());
  if (claim.calls("text") || claim.calls("typed")) {
    const Variable& variable = *names_.at(subject).variable;
    if (!variable.is_text && !variable.is_real)
      throw Unreadable("nothing says what kind of value " + subject.text + " is");
  } else if (claim.calls("distinct") && !subject.parts.empty()) {
    add(distinct_lines(names_, subject.parts, given));
  } else if (claim.calls("graph") && rest.size() == 2) {
    add(graph_lines(names_, subject.text, names_.at(rest[0]).variable->name,
                    names_.at(rest[1]).variable->name));
  } else if (claim.calls("alike") && subject.parts.size() > 1) {
    for (std::size_t i = 1; i < subject.parts.size(); ++i)
      state(relation_term(subject.parts[0], "=", subject.parts[i]), given);
  } else if (claim.calls("coprime") && subject.parts.size() == 2) {
    state(relation_term(call_term("gcd", subject.parts), "=", number_term(1)), given);
  } else if (claim.calls("some") && given.empty()) {
    Term relation = subject;
    // Of several subjects, one is enough.
    if (relation.calls("and") && !has_subscripts(relation))
      return state(call_term("or", relation.parts), given);
    if (relation.calls("=>")) relation = Term(relation.parts[1]);
    if (relation.calls("is") && (relation.parts[1].text == "even" || relation.parts[1].text == "odd"))
      relation = parity_of(relation);
    if (relation.is(Term::Kind::chain)) relation.parts[0] = element_of(names_, relation.parts[0]);
    add({"some " + Clause(names_, {relation}, {}).logic(relation)});
  } else if (claim.calls("varies") && given.empty() &&
             names_.at(element_of(names_, subject)).variable->scope.size() == 1) {
    const std::string list = names_.at(element_of(names_, subject)).variable->name;
    add({"some " + list + "[" + names_.unused_name("i") + "] != " + list + "[1]"});
  } else if (claim.calls("unpadded")) {
    const Term first = call_term("characters", {subject, number_term(1)});
    if (names_.at(subject).variable->is_text)
      state(relation_term(expanded(names_, first), "!=", number_term(0)), given);
  } else if (claim.calls("permutation") && rest.empty()) {
    add(property_lines(names_, subject, "a permutation", given));
  } else if (rest.empty()) {
    throw Unreadable("it is not clear which values are meant");
  } else if (claim.calls("made")) {
    add(alphabet_lines(names_, subject, characters_of(rest), given));
  } else if (claim.calls("permutation") && !rest[0].parts.empty()) {
    add(permutation_lines(names_, subject, rest[0].parts, given));
  } else if (claim.calls("real") && constant_of(rest[0])) {
    names_.at(subject).variable->is_real = true;
    add(property_lines(names_, subject, "real with " + rest[0].text + " decimals", given));
  } else if (claim.calls("is") && !subject.is(Term::Kind::name) &&
             (rest[0].text == "even" || rest[0].text == "odd")) {
    state(parity_of(claim), given);
  } else if (claim.calls("is")) {
    add(property_lines(names_, subject, rest[0].text, given));
  } else {
    throw Unreadable("a formula that is no relation");
  }
}

}  // namespace stress::statement
