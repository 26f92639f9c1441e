#include "statement/claims/translation/expansion.hpp"

#include <algorithm>
#include <set>

#include "statement/claims/translation/clause.hpp"
#include "statement/formula/runs.hpp"

namespace stress::statement {
namespace {

constexpr std::int64_t kLongestUnrolledRun = 32;
constexpr std::int64_t kLargestComputedPower = 62;
constexpr std::size_t kMostExpansions = 20'000;

bool is_dots_term(const Term& term) { return term.is(Term::Kind::dots); }

bool is_all_of_a_list(Names& names, const Term& run) {
  return Clause(names, {run.parts[2]}, range_of(run)).is_universal();
}

// Whether a run is over values that the layout names one by one.
bool is_over_scalars(Names& names, const Term& run) {
  return any_part(run, [&](const Term& part) {
    const auto place = std::ranges::find(part.parts, name_term(run.text)) - part.parts.begin();
    return part.is(Term::Kind::name) && place < std::ssize(part.parts) &&
           !names.fixed_subscripts(part, static_cast<std::size_t>(place)).empty();
  });
}

Terms unrolled(const Term& run) {
  const auto first = constant_of(run.parts[0]);
  const auto last = constant_of(run.parts[1]);
  if (!first || !last || *last < *first || *last - *first >= kLongestUnrolledRun)
    throw Unreadable("dots over single values");
  Terms items;
  for (std::int64_t index = *first; index <= *last; ++index)
    items.push_back(run_at(run, number_term(index))[0]);
  return items;
}

// In "min(2^n, 10^5)" a large n must not make a number too large to compute.
Term without_huge_powers(Term least) {
  for (Term& part : least.parts) {
    if (part.calls("^") && !has_names(part.parts[0]) && has_names(part.parts[1]) &&
        !std::ranges::all_of(least.parts, has_names))
      part.parts[1] = call_term("min", {part.parts[1], number_term(kLargestComputedPower)});
  }
  return least;
}

class Expander {
 public:
  explicit Expander(Names& names) : names_(names) {}

  Term expand(const Term& term) {
    spend();
    if (term.calls("each") && term.parts.size() == 2) return each(term.parts[0], term.parts[1]);
    Term result{term.kind, term.text, {}};
    if (term.calls("added") && term.parts.size() == 1 && term.parts[0].calls("added"))
      return expand(term.parts[0]);
    if (term.calls("added") && term.parts.size() == 1 && !term.parts[0].calls("each"))
      return sum(term.parts, false);
    for (const Term& part : term.parts) result.parts.push_back(expand(part));
    if (!term.is(Term::Kind::call) || result.parts.empty()) return result;
    if (term.calls("added") || term.calls("total")) return sum(result.parts, term.calls("total"));
    if (term.calls("and")) {
      std::erase(result.parts, name_term("true"));
      return result.parts.size() > 1 ? result : result.parts.empty() ? name_term("true") : result.parts[0];
    }
    if (term.calls("min")) return without_huge_powers(result);
    if (term.calls("+")) return addition(result.parts);
    if (term.calls("kind")) return kind(result.parts);
    if (term.calls("length")) return length(result.parts[0]);
    if (term.calls("characters")) return character(result.parts);
    if (term.calls("occurrences")) return occurrences(result.parts[0]);
    if (term.calls("count") && term.parts.size() == 2) return count(result.parts[0], result.parts[1]);
    return result;
  }

 private:
  void spend() {
    if (++spent_ > kMostExpansions) throw Unreadable("a sentence that says too much");
  }

  // An inner each() has an `it` of its own.
  Term bound(const Term& term, const Term& it, const Term& them, bool is_shadowed = false) {
    spend();
    if (term == name_term("them")) return them;
    if (term == name_term("it") && !is_shadowed) return it;
    Term result{term.kind, term.text, {}};
    for (const Term& part : term.parts)
      result.parts.push_back(
          bound(part, it, them, is_shadowed || (term.calls("each") && !result.parts.empty())));
    return result;
  }

  Term each(const Term& subjects, const Term& body) {
    if (body == name_term("true")) return body;
    const bool is_claim = !body.calls("length") && !body.calls("characters") && !body.calls("abs");
    const Term them{Term::Kind::set, "", gathered(names_, expand(subjects).parts)};
    Terms results;
    for (Term subject : them.parts) {
      if (!subject.is(Term::Kind::run)) {
        results.push_back(expand(bound(body, subject, them)));
      } else {
        subject.parts[2] = expand(bound(body, subject.parts[2], them));
        results.push_back(is_claim ? call_term("=>", {call_term("and", range_of(subject)), subject.parts[2]})
                                   : subject);
      }
    }
    if (results.size() == 1) return results[0];
    return is_claim ? call_term("and", results) : Term{Term::Kind::list, "", results};
  }

  Term addition(const Terms& addends) {
    Terms parts = gathered(names_, addends);
    for (Term& part : parts) part = part.is(Term::Kind::run) ? sum({part}, false) : part;
    return parts.size() == 1 ? parts[0] : call_term("+", parts);
  }

  Term sum(const Terms& operands, bool is_over_cases) {
    const Terms items = gathered(names_, operands);
    if (items.size() != 1) {
      Terms addends;
      for (const Term& item : items) addends.push_back(expand(item));
      if (!operands[0].is(Term::Kind::run)) return sum({call_term("+", addends)}, is_over_cases);
      return call_term("+", addends);
    }
    Term addend = items[0];
    Terms ranges;
    Words indices;
    for (; addend.is(Term::Kind::run); addend = Term(addend.parts[2])) {
      std::ranges::copy(range_of(addend), std::back_inserter(ranges));
      indices.push_back(addend.text);
      if (addend.parts[2].calls("added")) addend.parts[2] = Term(addend.parts[2].parts[0]);
    }
    addend = expand(addend);
    Clause clause(names_, {addend}, ranges);
    if (!clause.is_universal() || clause.has_characters()) throw Unreadable("a sum over part of a list");
    const Term inner = clause.resolved(addend);
    const std::string text = notation_of(inner, Rounding::none);
    return scoped(addend, indices, is_over_cases, inner.calls("+") ? "(" + text + ")" : text);
  }

  // The sum of `text` over the repetitions that `indices` number in `addend`; over all, if there are none.
  Term scoped(const Term& addend, const Words& indices, bool is_over_cases, const std::string& text) {
    std::string scope;
    bool is_repeated = false;
    any_part(addend, [&](const Term& part) {
      const auto reference = part.is(Term::Kind::name) ? names_.find(part) : std::nullopt;
      if (!reference) return false;
      const auto& subscripts = reference->subscripts;
      const Variable& variable = *reference->variable;
      is_repeated |= !variable.scope.empty() || variable.is_in_cases;
      if (!indices.empty() && subscripts.size() > indices.size()) {
        if (indices.size() > 1 || subscripts.back().value.text != indices[0])
          throw Unreadable("a sum over a column");
        scope = "row ";
      } else if (scope.empty() && variable.is_in_cases && !variable.scope.empty() && !is_over_cases) {
        scope = "each ";
      }
      return false;
    });
    if (!is_repeated) return addend;
    return written(scope + "sum " + text, scope == "row ");
  }

  // One that varies along a list has a part, so that a Clause will not set it beside a single position.
  static Term written(const std::string& text, bool varies) {
    return {Term::Kind::written, text, varies ? Terms{Term{}} : Terms{}};
  }

  Term text(const Term& name) {
    const Term subject = name.is(Term::Kind::set) && name.parts.size() == 1 ? name.parts[0] : name;
    const Reference reference = names_.at(subject);
    if (!reference.variable->is_text || reference.is_character())
      throw Unreadable("no sentence says that " + subject.text + " is a string");
    return subject;
  }

  // Of a string or a list. "The length of s is 5 characters" says it twice.
  Term length(const Term& subject) {
    if (subject.calls("abs") || subject.is(Term::Kind::written)) return subject;
    const Variable& variable = *names_.at(subject).variable;
    if (variable.is_text || variable.places.empty() || variable.places.back().fixed)
      return call_term("abs", {text(subject)});
    const Axis& axis = variable.places.back().axis;
    return plus(minus(axis.last, axis.first), number_term(1));
  }

  Term character(const Terms& arguments) {
    Term name = arguments[0];
    names_.at(name).variable->is_text = true;
    name.parts.push_back(arguments.size() > 1 ? arguments[1] : name_term("@c"));
    return name;
  }

  // Of a value in a list of numbers.
  std::string count_in_list(const Variable& list, const Term& value) {
    if (list.scope.empty()) throw Unreadable("a count in one value");
    const Term number = value.is(Term::Kind::literal) ? Term{Term::Kind::number, value.text, {}} : value;
    return "count(" + list.name + ", " +
           notation_of(Clause(names_, {number}, {}).resolved(number), Rounding::none) + ")";
  }

  Term count(const Term& name, const Term& value) {
    if (const Variable& list = *names_.at(name).variable; !list.is_text)
      return written(count_in_list(list, value), list.scope.size() > 1);
    const std::string characters = characters_of({value});
    const Term subject = text(name);
    if (!Clause(names_, {subject}, {}).is_plain() || names_.at(subject).is_whole)
      throw Unreadable("a count at one position");
    const Variable& variable = *names_.at(subject).variable;
    return written("count(" + variable.name + ", " + quoted_literal(characters) + ")",
                   !variable.scope.empty());
  }

  // How many characters of a string or a grid are as the relation says.
  Term occurrences(const Term& relation) {
    if (!relation.is(Term::Kind::chain) || relation.parts.size() != 3 ||
        (relation.parts[1].text != "=" && relation.parts[1].text != "in"))
      throw Unreadable("a count of values");
    const Term subject = element_of(names_, relation.parts[0]);
    const Variable& variable = *names_.at(subject).variable;
    if (!Clause(names_, {subject}, {}).is_universal()) throw Unreadable("a count of values");
    if (!variable.is_text) {
      const std::string counted = count_in_list(variable, relation.parts[2]);
      return variable.scope.size() == 1 ? written(counted, false) : scoped(subject, {}, false, counted);
    }
    const std::string counted =
        "count(" + variable.name + ", " + quoted_literal(characters_of({relation.parts[2]})) + ")";
    return variable.scope.empty() ? written(counted, false) : scoped(subject, {}, false, counted);
  }

  Term kind(const Terms& labels) {
    Terms options;
    for (const Term& label : labels) {
      if (label == name_term("true")) continue;
      const Words& forms = names_.form_labels;
      auto form = std::ranges::find(forms, label.text);
      if (const auto place = constant_of(label);
          place > 0 && place <= std::ssize(forms) && forms.size() > 1 && !is_digit(forms[0][0]))
        form = forms.begin() + *place - 1;
      if (form != forms.end()) {
        options.push_back(relation_term(written("form", false), "=", number_term(form - forms.begin() + 1)));
      } else {
        const auto type = std::ranges::find_if(names_.variables, [](const Variable& variable) {
          return lowercase(variable.symbol) == "t" && !variable.shares_line && !variable.scope.empty();
        });
        if (type == names_.variables.end()) throw Unreadable("no query has that type");
        options.push_back(relation_term(
            {Term::Kind::name, type->symbol, type->places.empty() ? Terms{} : Terms{name_term("i")}}, "=",
            label));
      }
    }
    if (options.empty()) throw Unreadable("no query has that type");
    return options.size() == 1 ? options[0] : call_term("or", options);
  }

  Names& names_;
  std::size_t spent_ = 0;
};

}  // namespace

Term expanded(Names& names, const Term& claim) { return Expander(names).expand(names.spelled_out(claim)); }

Terms gathered(Names& names, const Terms& items) {
  Terms flat;
  for (const Term& item : items) {
    const bool is_sequence = item.is(Term::Kind::list) ||
                             (item.is(Term::Kind::tuple) && std::ranges::any_of(item.parts, is_dots_term));
    std::ranges::copy(is_sequence ? item.parts : Terms{item}, std::back_inserter(flat));
  }
  const bool has_dots = std::ranges::any_of(
      flat, [](const Term& item) { return is_dots_term(item) || item.is(Term::Kind::run); });
  Terms result;
  for (const Term& item : has_dots ? folded(flat) : rolled(flat)) {
    if (item.is(Term::Kind::run) && item.parts.size() > 3) throw Unreadable("dots over several values");
    const bool stays = !item.is(Term::Kind::run) ||
                       (has_dots ? !is_over_scalars(names, item)
                                 : !is_over_scalars(names, item) && is_all_of_a_list(names, item));
    std::ranges::copy(stays ? Terms{item} : unrolled(item), std::back_inserter(result));
  }
  return result;
}

Term element_of(Names& names, const Term& term) {
  const Terms items = gathered(names, {term});
  const bool is_run = items[0].is(Term::Kind::run);
  if (items.size() > 1 || (is_run && !is_all_of_a_list(names, items[0]))) throw Unreadable("part of a list");
  return is_run ? items[0].parts[2] : items[0];
}

Terms range_of(const Term& run) {
  return {relation_term(run.parts[0], "<=", name_term(run.text)),
          relation_term(name_term(run.text), "<=", run.parts[1])};
}

Terms conjuncts_of(Names& names, const Term& condition) {
  if (condition == name_term("true")) return {};
  if (condition.calls("and")) {
    Terms all;
    for (const Term& part : condition.parts)
      std::ranges::copy(conjuncts_of(names, part), std::back_inserter(all));
    return all;
  }
  if (condition.calls("or")) {
    Terms options;
    for (const Term& part : condition.parts) {
      const Terms all = conjuncts_of(names, part);
      if (all.empty()) return {};
      options.push_back(all.size() == 1 ? all[0] : call_term("and", all));
    }
    return {call_term("or", options)};
  }
  if (!condition.is(Term::Kind::chain)) throw Unreadable("a condition that is no relation");
  const Terms& parts = condition.parts;
  if (parts.size() > 3) return links_of(condition);
  if (parts[0].is(Term::Kind::tuple) && parts[2].is(Term::Kind::tuple) &&
      parts[0].parts.size() == parts[2].parts.size() && (parts[1].text == "!=" || parts[1].text == "=")) {
    Terms options;
    for (std::size_t i = 0; i < parts[0].parts.size(); ++i)
      options.push_back(relation_term(parts[0].parts[i], parts[1].text, parts[2].parts[i]));
    return parts[1].text == "=" ? options : Terms{call_term("or", options)};
  }
  if (!(parts[1].text == "in" && parts[2].is(Term::Kind::set)) &&
      !(parts[1].text == "=" && parts[2].is(Term::Kind::list)))
    return links_of(condition);
  Terms options;
  for (const Term& item : folded(parts[2].parts)) {
    if (!item.is(Term::Kind::run)) {
      options.push_back(relation_term(parts[0], "=", item));
    } else if (item.parts[2] == name_term(item.text)) {
      options.push_back(call_term("and", {relation_term(item.parts[0], "<=", parts[0]),
                                          relation_term(parts[0], "<=", item.parts[1])}));
    } else {
      throw Unreadable("a set of the input's values");
    }
  }
  if (parts[0].is(Term::Kind::list)) throw Unreadable("several values in one set");
  return conjuncts_of(names, options.size() == 1 ? options[0] : call_term("or", options));
}

std::string characters_of(const Terms& items) {
  std::set<char> characters;
  const auto single = [](const Term& item) {
    if (item.text.size() != 1 || !(item.is(Term::Kind::literal) || item.is(Term::Kind::number)))
      throw Unreadable("more than one character");
    return item.text[0];
  };
  const auto add = [&](const Term& first, const Term& last) {
    for (int c = single(first); c <= single(last); ++c) characters.insert(static_cast<char>(c));
  };
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (items[i].calls("range") && items[i].parts.size() == 2) {
      add(items[i].parts[0], items[i].parts[1]);
    } else if (items[i].is(Term::Kind::set)) {
      for (const char c : characters_of(items[i].parts)) characters.insert(c);
    } else if (is_dots_term(items[i]) && i > 0 && i + 1 < items.size()) {
      add(items[i - 1], items[i + 1]);
    } else {
      add(items[i], items[i]);
    }
  }
  return {characters.begin(), characters.end()};
}

}  // namespace stress::statement
