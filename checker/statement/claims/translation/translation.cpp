#include "statement/claims/translation/translation.hpp"

#include <algorithm>

#include "statement/claims/translation/claim_writer.hpp"
#include "statement/claims/translation/clause.hpp"
#include "statement/claims/translation/expansion.hpp"
#include "statement/claims/translation/logic.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kMostClaims = 2000;

}  // namespace

Translation ClaimWriter::write(const Term& claim) && {
  attempt([&] { state_all(claim); });
  return std::move(result_);
}

// What one part of a claim says holds even if another part cannot be read.
bool ClaimWriter::attempt(const std::function<void()>& part) {
  try {
    part();
    return true;
  } catch (const Unreadable& unreadable) {
    result_.why = unreadable.what();
    return false;
  }
}

void ClaimWriter::add(const Words& lines) {
  for (const std::string& line : lines) {
    if (!has(result_.lines, line)) result_.lines.push_back(line);
  }
}

// The expansion of length(s) needs to know that s is a string, which the same sentence may say.
void ClaimWriter::state_all(const Term& claim) {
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

void ClaimWriter::state(const Term& claim, const Terms& given) {
  if (++claims_ > kMostClaims) throw Unreadable("a sentence that says too much");
  if (claim == name_term("true")) return;
  if (claim.calls("=>")) return state(claim.parts[1], with_more(given, conjuncts_of(names_, claim.parts[0])));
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

// In "1 <= a_i <= 9, 1 <= i <= n" the second part is a condition.
void ClaimWriter::state_each(const Terms& claims, Terms given) {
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
bool ClaimWriter::bounds_column(const Term& chain, const Terms& claims) {
  const Term& name = chain.parts[2];
  return chain.parts.size() == 5 && name.is_bare_name() && names_.find(name) &&
         !any_part(call_term("and", claims), [&](const Term& part) {
           return part.is(Term::Kind::name) && has_subscripts(part) && mentions(part, name.text);
         });
}

// Where the layout has x_1 and x_2, what is said of x_i is said of each.
bool ClaimWriter::state_for_scalars(const Term& claim, const Terms& given) {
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
    if (std::ranges::none_of(conditions, [](const Term& condition) { return truth_of(condition) == false; }))
      state(substituted(claim, index, value), conditions);
  }
  return !values.empty();
}

void ClaimWriter::state_relation(const Terms& relations, const Terms& given) {
  for (const Term& relation : relations) {
    Clause clause(names_, {relation}, without_implied_form(relation, given));
    const std::string text = clause.logic(relation);
    add({clause.line(text)});
  }
}

// A value that only one form holds needs no "if form = 2".
Terms ClaimWriter::without_implied_form(const Term& claim, Terms given) {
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

Translation translate_claim(Names& names, const Term& claim) { return ClaimWriter(names).write(claim); }

}  // namespace stress::statement
