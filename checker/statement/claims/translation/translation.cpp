#include "statement/claims/translation/translation.hpp"

#include <algorithm>

#include "statement/claims/translation/clause.hpp"
#include "statement/claims/translation/expansion.hpp"
#include "statement/claims/translation/properties.hpp"
#include "statement/formula/runs.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kMostClaims = 2000;

Terms with_more(Terms terms, const Terms& more) {
  terms.insert(terms.end(), more.begin(), more.end());
  return terms;
}

// Of a relation between small numbers.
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

// The values in "x = 1, 2", "x in {1, 2}" and "x = 1 or x = 2", if `subject` is x.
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

// "a != b or c != d" as "(a, c) != (b, d)".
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

class ClaimWriter {
 public:
  explicit ClaimWriter(Names& names) : names_(names) {}

  Translation write(const Term& claim) && {
    attempt([&] { state_all(claim); });
    return std::move(result_);
  }

 private:
  // What one part of a claim says holds even if another part cannot be read.
  bool attempt(const std::function<void()>& part) {
    try {
      part();
      return true;
    } catch (const Unreadable& unreadable) {
      result_.why = unreadable.what();
      return false;
    }
  }

  void add(const Words& lines) {
    for (const std::string& line : lines) {
      if (!has(result_.lines, line)) result_.lines.push_back(line);
    }
  }

  // The expansion of length(s) needs to know that s is a string, which the same sentence may say.
  void state_all(const Term& claim) {
    const std::function<void(const Term&, const Terms&)> note_strings = [&](const Term& term,
                                                                            const Terms& subjects) {
      const bool is_each = term.calls("each") && term.parts.size() == 2;
      for (const Term& part : term.parts) note_strings(part, is_each ? term.parts[0].parts : subjects);
      if (!term.calls("text") && !term.calls("made")) return;
      for (const Term& subject : subjects) {
        const auto reference = subject.is(Term::Kind::name) ? names_.find(subject) : std::nullopt;
        if (reference && !reference->is_whole) reference->variable->is_text = true;
      }
    };
    note_strings(claim, {});
    state(expanded(names_, claim), {});
  }

  void state(const Term& claim, const Terms& given) {
    if (++claims_ > kMostClaims) throw Unreadable("a sentence that says too much");
    if (claim == name_term("true")) return;
    if (claim.calls("=>"))
      return state(claim.parts[1], with_more(given, conjuncts_of(names_, claim.parts[0])));
    if (claim.calls("and")) return state_each(claim.parts, given);
    if (claim.is(Term::Kind::chain) && lists_forms(claim)) return;
    if (state_for_scalars(claim, given) || state_distinct(as_inequality(claim), given) ||
        state_choice(claim, given))
      return;
    if (claim.is(Term::Kind::chain)) return state_chain(claim, given);
    if (claim.calls("or")) return state_alternatives(claim, given);
    if (!claim.is(Term::Kind::call) || claim.parts.empty()) throw Unreadable("a formula that is no relation");
    state_property(claim, given);
  }

  // "t = 1 or 2" and "1 <= t <= 2", where the layout has those forms in place of t.
  bool lists_forms(const Term& chain) {
    const Terms& parts = chain.parts;
    const Words& labels = names_.form_labels;
    if (parts.size() == 5 && labels.size() > 1 && parts[2].is(Term::Kind::name) && !names_.find(parts[2])) {
      return parts[1].text == "<=" && parts[3].text == "<=" && parts[0].text == labels[0] &&
             parts[4].text == labels.back();
    }
    return parts[0] == name_term(names_.form_symbol) && !names_.find(parts[0]) &&
           choices_in(chain, parts[0]).size() == labels.size();
  }

  // In "1 <= a_i <= 9, 1 <= i <= n" the second part is a condition.
  void state_each(const Terms& claims, Terms given) {
    const auto is_range = [&](const Term& claim) {
      return claim.is(Term::Kind::chain) && !has_subscripts(claim) && is_about_indices(names_, claim) &&
             !bounds_column(claim, claims);
    };
    const bool has_ranges = std::ranges::any_of(claims, has_subscripts);
    for (const Term& claim : claims) {
      if (has_ranges && is_range(claim)) given = with_more(given, conjuncts_of(names_, claim));
    }
    for (const Term& claim : claims) {
      if (!has_ranges || !is_range(claim)) attempt([&] { state(claim, given); });
    }
  }

  // "1 <= k <= n", where the layout has k_i and no subscript is k.
  bool bounds_column(const Term& chain, const Terms& claims) {
    const Term& name = chain.parts[2];
    return chain.parts.size() == 5 && name.is_bare_name() && names_.find(name) &&
           !any_part(call_term("and", claims), [&](const Term& part) {
             return part.is(Term::Kind::name) && has_subscripts(part) && mentions(part, name.text);
           });
  }

  // Where the layout has x_1 and x_2, what is said of x_i is said of each.
  bool state_for_scalars(const Term& claim, const Terms& given) {
    std::string index;
    Terms values;
    any_part(claim, [&](const Term& name) {
      for (std::size_t place = 0; name.is(Term::Kind::name) && place < name.parts.size() && values.empty();
           ++place) {
        index = name.parts[place].text;
        if (name.parts[place].is_bare_name() && names_.is_index(index))
          values = names_.fixed_subscripts(name, place);
      }
      return !values.empty();
    });
    if (!values.empty() && claim.calls("distinct")) throw Unreadable("single values that are distinct");
    for (const Term& value : values) {
      Terms conditions;
      for (const Term& condition : given) conditions.push_back(substituted(condition, index, value));
      std::erase_if(conditions, [](const Term& condition) { return truth_of(condition) == true; });
      if (std::ranges::none_of(conditions,
                               [](const Term& condition) { return truth_of(condition) == false; }))
        state(substituted(claim, index, value), conditions);
    }
    return !values.empty();
  }

  // "a_i != a_j if i != j", where the condition may go without saying.
  bool state_distinct(const Term& claim, const Terms& given) {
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
        subject = {
            Term::Kind::run,
            kept[0].text,
            {reference->subscripts.back().axis.first, reference->subscripts.back().axis.last, subject}};
      }
      add(distinct_lines(names_, {subject}, rest));
      return true;
    }
    return false;
  }

  bool state_choice(const Term& claim, const Terms& given) {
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

  void state_chain(const Term& chain, const Terms& given) {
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

  // The notation derives no range from "1 <= n*m", nor from "y_i <= a_{x_i}".
  void state_implied_bounds(const Term& link) {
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
  bool names_length(const Term& link) {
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
  bool is_evident(const Term& link) {
    return link.parts[1].text == "=" && !has_subscripts(link) &&
           constant_of(minus(names_.in_notation(link.parts[0]), names_.in_notation(link.parts[2]))) == 0;
  }

  void note_lengths(const Terms& links, const Terms& given) {
    for (const Term& link : links) {
      const Term& left = link.parts[0];
      if (link.parts[1].text == "=" && left.calls("abs") && names_.find(left.parts[0]) &&
          Clause(names_, {link}, given).is_universal())
        names_.at(left.parts[0]).variable->length = names_.in_notation(link.parts[2]);
    }
  }

  // "0 <= c_{i,j} <= 9", of characters.
  bool state_digits(const Term& chain, const Terms& given) {
    const Terms& parts = chain.parts;
    if (parts.size() != 5 || parts[1].text != "<=" || parts[3].text != "<=" ||
        !Clause(names_, {parts[2]}, {}).has_characters())
      return false;
    add(alphabet_lines(names_, parts[2], characters_of({call_term("range", {parts[0], parts[4]})}), given));
    return true;
  }

  // "A positive integer" that is read as a string.
  bool state_sign(const Term& chain, const Terms& given) {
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
  bool state_order(const Term& chain, const Terms& given) {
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

  // "a = -1 or 1 <= a <= n" also bounds a.
  void state_alternatives(const Term& claim, const Terms& given) {
    state_relation(conjuncts_of(names_, claim), given);
    if (claim.parts.size() != 2) return;
    const auto [special, range] =
        std::minmax(claim.parts[0], claim.parts[1],
                    [](const Term& a, const Term& b) { return a.parts.size() < b.parts.size(); });
    if (!range.is(Term::Kind::chain) || range.parts.size() != 5 || range.parts[1].text[0] != '<') return;
    const Terms values = choices_in(special, range.parts[2]);
    if (values.size() != 1 || truth_of(relation_term(values[0], "<", range.parts[0])) != true) return;
    Term hull = range;
    hull.parts[0] = values[0];
    hull.parts[1].text = "<=";
    // The upper bound holds for the special value too, unless the range can be empty.
    if (constant_of(values[0]) <= 0) state(hull, given);
  }

  void state_relation(const Terms& relations, const Terms& given) {
    for (const Term& relation : relations) {
      Clause clause(names_, {relation}, without_implied_form(relation, given));
      const std::string text = clause.logic(relation);
      add({clause.line(text)});
    }
  }

  // A value that only one form holds needs no "if form = 2".
  Terms without_implied_form(const Term& claim, Terms given) {
    std::erase_if(given, [&](const Term& condition) {
      Terms forms = choices_in(condition, {Term::Kind::written, "form", {}});
      return !forms.empty() && any_part(claim, [&](const Term& part) {
        const auto reference = part.is(Term::Kind::name) ? names_.find(part) : std::nullopt;
        return reference && !reference->variable->forms.empty() &&
               std::ranges::all_of(reference->variable->forms, [&](std::size_t form) {
                 return has(forms, number_term(static_cast<std::int64_t>(form)));
               });
      });
    });
    return given;
  }

  void state_property(const Term& claim, const Terms& conditions) {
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

  Names& names_;
  Translation result_;
  std::size_t claims_ = 0;
};

}  // namespace

Translation translate_claim(Names& names, const Term& claim) { return ClaimWriter(names).write(claim); }

}  // namespace stress::statement
