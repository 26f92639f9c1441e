#include "statement/claims/translation/clause.hpp"

#include <algorithm>

namespace stress::statement {
namespace {

constexpr std::size_t kMostLinks = 400;

Terms operands_of(const Term& term) { return term.is(Term::Kind::list) ? term.parts : Terms{term}; }

// An integer is at most a fraction if it is at most the fraction's floor, and so on.
Rounding rounding_after(std::string_view relation) {
  if (relation == "<=" || relation == ">") return Rounding::down;
  return relation == ">=" || relation == "<" ? Rounding::up : Rounding::none;
}

Rounding rounding_before(std::string_view relation) {
  if (relation == "<=" || relation == ">") return Rounding::up;
  return relation == ">=" || relation == "<" ? Rounding::down : Rounding::none;
}

bool has_fraction(const Term& term) {
  if (term.calls("floor") || term.calls("ceil")) return false;
  return term.calls("/") || std::ranges::any_of(term.parts, has_fraction);
}

// Looks at the bare names that are not in subscripts.
bool any_value(const Term& term, const std::function<bool(const std::string&)>& test) {
  if (term.is(Term::Kind::name)) return term.parts.empty() && test(term.text);
  return std::ranges::any_of(term.parts, [&](const Term& part) { return any_value(part, test); });
}

}  // namespace

Clause::Clause(Names& names, const Terms& body, const Terms& conditions) : names_(names) {
  for (const Term& term : body) note(term);
  for (const Term& condition : conditions) {
    if (!is_of_positions(condition)) note(condition);
  }
  for (const Term& condition : conditions) {
    if (!is_vacuous(condition) && !has(conditions_, condition)) conditions_.push_back(condition);
  }
  const auto is_used = [&](const std::string& name) { return uses_.contains(name); };
  const auto counts = [&](const Term& term) { return any_value(term, is_used); };
  is_plain_ =
      !needs_positions() && std::ranges::none_of(body, counts) && std::ranges::none_of(conditions_, counts);
}

void Clause::note(const Term& term) {
  if (const auto reference = term.is(Term::Kind::name) ? names_.find(term) : std::nullopt) note(*reference);
  for (const Term& part : term.parts) {
    if (!term.is(Term::Kind::name) || !part.is_bare_name()) note(part);
  }
}

void Clause::note(const Reference& reference) {
  references_.push_back(reference);
  has_characters_ |= reference.is_character();
  for (const Reference::Subscript& subscript : reference.subscripts) {
    any_value(subscript.value, [&](const std::string& name) {
      if (names_.is_index(name))
        uses_[name].push_back({subscript.axis, constant_of(minus(subscript.value, name_term(name)))});
      return false;
    });
  }
}

// An index may have the name of a query's value.
bool Clause::is_of_positions(const Term& condition) {
  const auto is_used = [&](const std::string& name) { return uses_.contains(name); };
  return is_about_indices(names_, condition) || (!has_subscripts(condition) && any_value(condition, is_used));
}

bool Clause::is_vacuous(const Term& condition) {
  if (!condition.is(Term::Kind::chain)) return false;
  const std::string& relation = condition.parts[1].text;
  const auto is_used = [&](const std::string& name) { return uses_.contains(name); };
  // "If i != j" says nothing of a claim that has no j.
  if (relation == "!=" && is_about_indices(names_, condition.parts[2]) && condition.parts[2].is_bare_name())
    return is_about_indices(names_, condition.parts[0]) && condition.parts[0].is_bare_name() &&
           !is_used(condition.parts[2].text);
  if (relation == "=" || relation == "!=") return false;
  if (is_about_indices(names_, condition) && !any_value(condition, is_used)) {
    // It must be the whole range of something, such as the queries, that the claim does not number.
    const Term& bound = condition.parts[is_about_indices(names_, condition.parts[0]) ? 2 : 0];
    return bound.is_bare_name() || constant_of(bound).value_or(2) <= 1;
  }
  const Term& small = condition.parts[relation[0] == '<' ? 0 : 2];
  const Term& large = condition.parts[relation[0] == '<' ? 2 : 0];
  const std::int64_t gap = relation.size() == 1 ? 1 : 0;
  const auto is_implied = [&](const Term& index, const Term& other, bool is_lower) {
    if (!index.is_bare_name() || !is_used(index.text)) return false;
    return std::ranges::any_of(uses_.at(index.text), [&](const Use& use) {
      if (use.axis.is_triangular) return is_about_indices(names_, condition);
      if (!use.offset) return false;
      const Term edge = minus(is_lower ? use.axis.first : use.axis.last, number_term(*use.offset));
      const Term bound = names_.in_notation(other);
      return constant_of(is_lower ? minus(edge, bound) : minus(bound, edge)).value_or(-1) >= gap;
    });
  };
  return is_implied(large, small, true) || is_implied(small, large, false);
}

bool Clause::needs_positions() {
  std::map<int, std::string> index_of_axis;
  std::vector<int> deepest;
  for (const Reference& reference : references_) {
    for (const auto& [axis, value] : reference.subscripts) {
      if (!value.is_bare_name() || !uses_.contains(value.text)) return true;
      if (index_of_axis.try_emplace(axis.id, value.text).first->second != value.text) return true;
      const auto is_elsewhere = [id = axis.id](const Use& use) { return use.axis.id != id; };
      if (std::ranges::any_of(uses_.at(value.text), is_elsewhere)) return true;
    }
    const std::vector<int>& scope = reference.variable->scope;
    const auto [here, there] = std::ranges::mismatch(scope, deepest);
    if (here != scope.end() && there != deepest.end()) return true;
    if (scope.size() > deepest.size()) deepest = scope;
  }
  return false;
}

Term Clause::resolved(const Term& term) {
  if (term.is(Term::Kind::written) && !term.parts.empty() && !is_plain_)
    throw Unreadable("a sum at one position");
  if (!term.is(Term::Kind::name)) {
    if (term.calls("abs") && term.parts.size() == 1 && term.parts[0].is_bare_name() &&
        names_.at(term.parts[0]).is_whole && !names_.at(term.parts[0]).variable->is_text) {
      throw Unreadable("the size of a list");
    }
    Term result{term.kind, term.text, {}};
    for (const Term& part : term.parts) result.parts.push_back(resolved(part));
    return any_value(term, [&](const std::string& name) { return uses_.contains(name); }) ? simplified(result)
                                                                                          : result;
  }
  if (const auto index = uses_.find(term.text); term.parts.empty() && index != uses_.end()) {
    // The notation counts positions from 1.
    const std::string letter(1, static_cast<char>('i' + std::distance(uses_.begin(), index) % 8));
    return plus({Term::Kind::written, names_.unused_name(letter), {}},
                minus(index->second[0].axis.first, number_term(1)));
  }
  const Reference reference = names_.at(term);
  std::string text = reference.variable->name;
  if (!is_plain_ || reference.is_character()) {
    if (reference.is_whole) throw Unreadable("a whole list in place of a value");
    for (const auto& [axis, value] : reference.subscripts) {
      text +=
          "[" + notation_of(plus(minus(resolved(value), axis.first), number_term(1)), Rounding::none) + "]";
    }
  }
  return {Term::Kind::written, text, {}};
}

std::string Clause::operand(const Term& term, Rounding rounding) {
  Words items;
  for (const Term& item : operands_of(term)) items.push_back(notation_of(resolved(item), rounding));
  return join(items, ", ");
}

std::string Clause::chain(const Term& term) {
  const Terms& parts = term.parts;
  const bool is_of_characters = std::ranges::any_of(parts, [&](const Term& part) {
    const auto reference = part.is(Term::Kind::name) ? names_.find(part) : std::nullopt;
    return reference && reference->is_character();
  });
  const bool is_of_reals = std::ranges::any_of(
      references_, [](const Reference& reference) { return reference.variable->is_real; });
  if (std::ranges::count_if(parts, has_fraction) > (is_of_reals ? 0 : 1))
    throw Unreadable("fractions that cannot be rounded");
  std::string text;
  for (std::size_t i = 0; i < parts.size(); i += 2) {
    const bool is_last = i + 1 == parts.size();
    const std::string& relation = parts[is_last ? i - 1 : i + 1].text;
    if (relation == "in") throw Unreadable("a set in a chain");
    if (!contains("<>", relation.substr(0, 1)) && parts[i].is_bare_name() && !uses_.contains(parts[i].text) &&
        names_.at(parts[i]).is_whole) {
      throw Unreadable("a whole list in place of a value");
    }
    if (is_of_characters && parts[i].parts.empty() && !parts[i].is(Term::Kind::name)) {
      if (parts[i].text.size() != 1) throw Unreadable("a character compared with a word");
      text += quoted_literal(parts[i].text);
    } else {
      text += operand(parts[i], is_last  ? rounding_after(relation)
                                : i == 0 ? rounding_before(relation)
                                         : Rounding::none);
    }
    if (!is_last) text += " " + relation + " ";
  }
  return text;
}

std::string Clause::logic(const Term& term) {
  if (has_characters_) is_plain_ = false;
  if (term.is(Term::Kind::chain)) return chain(term);
  if (!term.calls("or") && !term.calls("and")) throw Unreadable("a formula that is no relation");
  Words parts;
  for (const Term& part : term.parts) {
    const bool is_looser = term.calls("and") && part.calls("or");
    parts.push_back(is_looser ? "(" + logic(part) + ")" : logic(part));
  }
  return join(parts, " " + term.text + " ");
}

std::string Clause::line(const std::string& text) {
  if (conditions_.empty()) return text;
  return "if " + logic(conditions_.size() == 1 ? conditions_[0] : call_term("and", conditions_)) + ": " +
         text;
}

bool is_about_indices(Names& names, const Term& relation) {
  const auto is_index = [&](const std::string& name) {
    if (!contains("ijk@", name.substr(0, 1)) ||
        (name.size() > 1 && is_alphanumeric(name[1]) && name[0] != '@'))
      return false;
    const auto reference = names.find(name_term(name));
    return !reference || reference->is_whole;
  };
  if (!relation.is(Term::Kind::chain)) return relation.is_bare_name() && is_index(relation.text);
  // "j <= k_i" gives the range of j, but "p_i < i" is about p.
  const Term& left = relation.parts[0];
  return any_value(left, is_index) ? !has_subscripts(left)
                                   : !has_subscripts(relation) && any_value(relation, is_index);
}

Terms links_of(const Term& chain) {
  Terms links;
  for (std::size_t i = 0; i + 2 < chain.parts.size(); i += 2) {
    for (const Term& left : operands_of(chain.parts[i])) {
      for (const Term& right : operands_of(chain.parts[i + 2]))
        links.push_back(relation_term(left, chain.parts[i + 1].text, right));
      if (links.size() > kMostLinks) throw Unreadable("too many relations");
    }
  }
  return links;
}

}  // namespace stress::statement
