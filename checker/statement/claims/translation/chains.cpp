#include <algorithm>

#include "statement/claims/translation/claim_writer.hpp"
#include "statement/claims/translation/clause.hpp"
#include "statement/claims/translation/expansion.hpp"
#include "statement/claims/translation/logic.hpp"
#include "statement/claims/translation/properties.hpp"
#include "statement/formula/runs.hpp"

namespace stress::statement {

void ClaimWriter::state_chain(const Term& chain, const Terms& given) {
  if (any_part(chain, [](const Term& part) { return part.is(Term::Kind::dots); }) &&
      state_order(chain, given))
    return;
  Term compact = chain;
  Terms conditions = given;
  for (std::size_t i = 0; i < chain.parts.size(); i += 2) {
    if (!chain.parts[i].is(Term::Kind::list) && !chain.parts[i].is(Term::Kind::run)) continue;
    const Terms items = gathered(names_, {chain.parts[i]});
    if (items.size() == 1 && items[0].is(Term::Kind::run)) {
      if (conditions != given) throw Unreadable("two lists in one relation");
      compact.parts[i] = items[0].parts[2];
      conditions = with_more(given, range_of(items[0]));
    } else if (items.size() > 1 &&
               (std::ranges::any_of(items, [](const Term& item) { return item.is(Term::Kind::run); }) ||
                !Clause(names_, {chain}, given).is_plain())) {
      Terms chains(items.size(), chain);
      for (std::size_t k = 0; k < items.size(); ++k) chains[k].parts[i] = items[k];
      return state_each(chains, given);
    }
  }
  if (compact != chain) return state(compact, conditions);
  if (state_digits(chain, given) || state_sign(chain, given)) return;
  const Terms links = links_of(chain);
  if (links.size() == 1 && (names_length(links[0]) || is_evident(links[0]))) return;
  note_lengths(links, given);
  for (const Term& link : given.empty() ? links : Terms{}) attempt([&] { state_implied_bounds(link); });
  if (links.size() == 1) return state_relation(conjuncts_of(names_, links[0]), given);
  const std::string why = result_.why;
  // The notation takes a chain link by link, so each link must be right without a form that the chain
  // drops.
  const auto needs_more = [&](const Term& link) {
    return without_implied_form(link, given) != without_implied_form(chain, given);
  };
  if (std::ranges::none_of(links, needs_more) && Clause(names_, {chain}, given).is_plain() &&
      attempt([&] { state_relation({chain}, given); }))
    return;
  result_.why = why;
  for (const Term& link : links) attempt([&] { state(link, given); });
}

// "t = 1 or 2" and "1 <= t <= 2", where the layout has those forms in place of t.
bool ClaimWriter::lists_forms(const Term& chain) {
  const Terms& parts = chain.parts;
  const Words& labels = names_.form_labels;
  if (parts.size() == 5 && labels.size() > 1 && parts[2].is(Term::Kind::name) && !names_.find(parts[2])) {
    return parts[1].text == "<=" && parts[3].text == "<=" && parts[0].text == labels[0] &&
           parts[4].text == labels.back();
  }
  return parts[0] == name_term(names_.form_symbol) && !names_.find(parts[0]) &&
         choices_in(chain, parts[0]).size() == labels.size();
}

// The notation derives no range from "1 <= n*m", nor from "y_i <= a_{x_i}".
void ClaimWriter::state_implied_bounds(const Term& link) {
  if (link.parts[1].text[0] != '<') return;
  const Term& low = link.parts[0];
  const Term& high = link.parts[2];
  if (constant_of(low) > 0 && high.calls("*") && std::ranges::all_of(high.parts, &Term::is_bare_name)) {
    for (const Term& factor : high.parts) {
      if (!names_.at(factor).variable->greatest) state(relation_term(number_term(1), "<=", factor), {});
    }
  }
  const auto below = low.is(Term::Kind::name) ? names_.find(low) : std::nullopt;
  const auto above = high.is(Term::Kind::name) ? names_.find(high) : std::nullopt;
  if (!below || !Clause(names_, {low}, {}).is_universal()) return;
  if (!has_names(high) && !high.is(Term::Kind::written)) below->variable->greatest = high;
  if (above && above->variable->greatest && std::ranges::any_of(high.parts, has_subscripts))
    state(relation_term(low, "<=", *above->variable->greatest), {});
}

// In "a string of length n", n may be no value of the input.
bool ClaimWriter::names_length(const Term& link) {
  const bool is_reversed = link.parts[2].calls("abs");
  const Term& length = link.parts[is_reversed ? 2 : 0];
  const Term& name = link.parts[is_reversed ? 0 : 2];
  if (link.parts[1].text != "=" || !length.calls("abs") || !length.parts[0].is_bare_name() ||
      !name.is_bare_name() || names_.find(name))
    return false;
  names_.lengths[name.text] = length.parts[0];
  return true;
}

// As "a list of length n" is, where the layout has a[n].
bool ClaimWriter::is_evident(const Term& link) {
  return link.parts[1].text == "=" && !has_subscripts(link) &&
         constant_of(minus(names_.in_notation(link.parts[0]), names_.in_notation(link.parts[2]))) == 0;
}

void ClaimWriter::note_lengths(const Terms& links, const Terms& given) {
  for (const Term& link : links) {
    const Term& left = link.parts[0];
    if (link.parts[1].text == "=" && left.calls("abs") && names_.find(left.parts[0]) &&
        Clause(names_, {link}, given).is_universal())
      names_.at(left.parts[0]).variable->length = names_.in_notation(link.parts[2]);
  }
}

// "0 <= c_{i,j} <= 9", of characters.
bool ClaimWriter::state_digits(const Term& chain, const Terms& given) {
  const Terms& parts = chain.parts;
  if (parts.size() != 5 || parts[1].text != "<=" || parts[3].text != "<=" ||
      !Clause(names_, {parts[2]}, {}).has_characters())
    return false;
  add(alphabet_lines(names_, parts[2], characters_of({call_term("range", {parts[0], parts[4]})}), given));
  return true;
}

// "A positive integer" that is read as a string.
bool ClaimWriter::state_sign(const Term& chain, const Terms& given) {
  const Term& subject = chain.parts[0];
  const auto reference = subject.is(Term::Kind::name) ? names_.find(subject) : std::nullopt;
  if (!reference || !reference->variable->is_text || reference->is_character() || chain.parts.size() != 3 ||
      chain.parts[1].text[0] != '>' || chain.parts[2] != number_term(0))
    return false;
  add(alphabet_lines(names_, subject, "0123456789", given));
  state(call_term("unpadded", {subject}), given);
  return true;
}

// "1 <= a_1 < a_2 < ... < a_n <= 9".
bool ClaimWriter::state_order(const Term& chain, const Terms& given) {
  const Terms& parts = chain.parts;
  Terms operands;
  for (std::size_t i = 0; i < parts.size(); i += 2) operands.push_back(parts[i]);
  if (std::ranges::none_of(operands, [](const Term& operand) { return operand.is(Term::Kind::dots); }))
    return false;
  const Terms items = folded(operands);
  const auto is_run = [](const Term& item) { return item.is(Term::Kind::run); };
  if (std::ranges::count_if(items, is_run) != 1) throw Unreadable("several lists in one chain");
  const auto run = std::ranges::find_if(items, is_run);
  const auto begin = static_cast<std::size_t>(run - items.begin()) * 2;
  const std::size_t end = parts.size() - static_cast<std::size_t>(items.end() - run - 1) * 2;
  const std::string& order = parts[begin + 1].text;
  const Term& element = run->parts[2];
  const Reference reference = names_.at(element);
  const Terms within = with_more(given, range_of(*run));
  for (std::size_t i = begin + 1; i < end; i += 2) {
    if (parts[i].text != order || !contains("<>", order.substr(0, 1)))
      throw Unreadable("a chain that changes its relation");
  }
  if (reference.subscripts.empty() || reference.subscripts.back().value.text != run->text)
    throw Unreadable("a column");

  // What bounds one end bounds every element.
  Term bounds{Term::Kind::chain, "", {}};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i <= begin || i >= end) bounds.parts.push_back(i == begin ? element : parts[i]);
    if ((i + 1 != begin && i != end) || parts[i].text[0] == order[0]) continue;
    if (parts[i].text != "=") throw Unreadable("a chain that changes its direction");
    bounds.parts.back().text = order.substr(0, 1) + "=";
    attempt([&] { state(relation_term(parts[i - 1], "=", parts[i + 1]), given); });
  }
  if (bounds.parts.size() > 1) attempt([&] { state(bounds, within); });
  add(property_lines(names_, element,
                     order == "<"    ? "increasing"
                     : order == "<=" ? "sorted"
                     : order == ">"  ? "decreasing"
                                     : "non-increasing",
                     within));
  return true;
}

}  // namespace stress::statement
