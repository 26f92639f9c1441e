#include "statement/claims/names.hpp"

#include <algorithm>

namespace stress::statement {
namespace {

constexpr std::size_t kMostVariables = 200;
constexpr std::size_t kMostLookups = 200'000;  // bounds all the work on one reading
constexpr std::size_t kMostLettersInProduct = 3;
constexpr int kCharactersAxis = 1'000'000;

bool has_same_places(const Variable& a, const Variable& b) {
  return std::ranges::equal(a.places, b.places, {}, &Variable::Place::fixed, &Variable::Place::fixed);
}

std::optional<Reference> reference_to(Variable& variable, const Terms& subscripts) {
  Reference reference{&variable, {}, false};
  for (std::size_t i = 0; i < std::min(subscripts.size(), variable.places.size()); ++i) {
    const Variable::Place& place = variable.places[i];
    if (place.fixed && *place.fixed != subscripts[i]) return std::nullopt;
    if (!place.fixed) reference.subscripts.push_back({place.axis, subscripts[i]});
  }
  std::ranges::sort(reference.subscripts, {}, [](const auto& subscript) { return subscript.axis.id; });
  return reference;
}

}  // namespace

const Variable& Names::declare(Variable variable, std::string_view letters) {
  if (variables.size() == kMostVariables) throw Unreadable("too many names");
  for (Variable& other : variables) {
    if (variable.symbol.empty() || other.symbol != variable.symbol || !has_same_places(other, variable))
      continue;
    if (other.forms.empty() || variable.forms.empty() || other.scope != variable.scope ||
        other.forms.back() == variable.forms[0])
      continue;
    other.forms.push_back(variable.forms[0]);
    return other;
  }
  std::string name = variable.symbol;
  for (const Variable::Place& place : variable.places) name += place.fixed ? "_" + place.fixed->text : "";
  const auto is_free = [&](char letter) {
    return !has(reserved, std::string{letter}) && unused_name({letter}).size() == 1;
  };
  const auto letter = std::ranges::find_if(letters, is_free);
  if (variable.symbol.empty())
    name = letter == letters.end() ? letters[0] + std::to_string(variables.size() + 1) : std::string{*letter};
  variable.name = unused_name(replace_all(name, "'", "_"));
  return variables.emplace_back(std::move(variable));
}

std::optional<std::size_t> Names::namesake_of(std::size_t variable) const {
  const Variable& later = variables[variable];
  while (!later.symbol.empty() && variable-- > 0) {
    if (variables[variable].symbol == later.symbol && has_same_places(variables[variable], later))
      return variable;
  }
  return std::nullopt;
}

std::optional<Reference> Names::find(const Term& name) {
  if (++lookups_ > kMostLookups) throw Unreadable("a statement that says too much");
  const std::size_t given = name.parts.size();
  std::vector<Reference> near;
  for (Variable& variable : variables) {
    auto reference = variable.symbol == name.text ? reference_to(variable, name.parts) : std::nullopt;
    if (!reference) continue;
    const auto& places = variable.places;
    const bool is_row = !places.empty() && places.back().axis.is_characters;
    if (given == places.size()) return reference;
    if (given + 1 == places.size() && is_row) {
      near.push_back(*reference);
    } else if (given < places.size()) {
      reference->is_whole = true;
      if (given == 0 && std::ranges::none_of(places, [](auto& place) { return place.fixed.has_value(); }))
        near.push_back(*reference);
    } else if (given == places.size() + 1 && !is_row) {
      // The extra subscript numbers the queries, the characters of a string, or the cases.
      const bool is_query = places.empty() && !variable.scope.empty() && name.parts.back().is_bare_name() &&
                            name.parts.back().text != "@c";
      if (variable.is_text && !is_query) {
        const Axis characters{kCharactersAxis + static_cast<int>(&variable - variables.data()),
                              number_term(1), variable.length.value_or(name_term("?")), true};
        reference->subscripts.push_back({characters, name.parts.back()});
        near.push_back(*reference);
      } else if ((is_query || (variable.is_in_cases && places.empty())) && name.parts.back().is_bare_name() &&
                 is_index(name.parts.back().text)) {
        near.push_back(*reference);
      }
    }
  }
  return near.size() == 1 ? std::optional(near[0]) : std::nullopt;
}

Reference Names::at(const Term& name) {
  const auto reference = name.is(Term::Kind::name) ? find(name) : std::nullopt;
  if (!reference) throw Unreadable("the layout has no " + name.text);
  return *reference;
}

bool Names::is_index(const std::string& name) const {
  return name == lowercase(name) && std::ranges::none_of(variables, [&](const Variable& variable) {
           return variable.symbol == name && variable.places.empty() && variable.scope.empty();
         });
}

bool Names::counts(const Term& term) {
  const Term count = in_notation(term);
  return std::ranges::any_of(sizes,
                             [&](const auto& size) { return constant_of(minus(size.second, count)) == 0; });
}

Terms Names::fixed_subscripts(const Term& name, std::size_t place) const {
  Terms numbers;
  for (const Variable& variable : variables) {
    if (variable.symbol != name.text || place >= variable.places.size()) continue;
    const auto& fixed = variable.places[place].fixed;
    if (!fixed || !fixed->is(Term::Kind::number)) return {};
    if (!has(numbers, *fixed)) numbers.push_back(*fixed);
  }
  return numbers;
}

bool Names::has_symbol(std::string_view symbol) const {
  return std::ranges::find(variables, symbol, &Variable::symbol) != variables.end();
}

Term Names::spelled_out(const Term& term) const {
  if (term.is_bare_name() && lengths.contains(term.text)) return call_term("length", {lengths.at(term.text)});
  // "a_{1..n}" is all of a[n].
  const auto is_spanned = [&](const Variable& list) {
    return list.symbol == term.text && list.places.size() == 1 &&
           list.places[0].axis.first == term.parts[0] &&
           list.places[0].axis.last.text == term.parts[2].text && term.parts[2].is_bare_name();
  };
  if (term.is(Term::Kind::name) && term.parts.size() == 3 && term.parts[1].is(Term::Kind::dots) &&
      std::ranges::any_of(variables, is_spanned))
    return name_term(term.text);
  Term result = term;
  const auto is_matrix = [&](const Variable& variable) {
    return variable.symbol == term.text && variable.places.size() == 2;
  };
  if (term.is(Term::Kind::name) && std::ranges::any_of(variables, is_matrix) &&
      !touching_subscripts(term).empty()) {
    result.parts = touching_subscripts(term);
  }
  for (Term& part : result.parts) part = spelled_out(part);
  if (term.is(Term::Kind::name) && term.text.size() == 1 && !has_symbol(term.text)) {
    // The list A may be a_1 ... a_n, and the string S may be s_1 ... s_n.
    for (const Variable& variable : variables) {
      const bool is_list =
          term.parts.empty() && !variable.places.empty() && variable.symbol == lowercase(term.text);
      const bool is_string = (term.parts.size() == 1 || variable.is_text) && variable.places.empty() &&
                             variable.scope.empty() && lowercase(variable.symbol) == term.text;
      if (is_list || is_string) return {term.kind, variable.symbol, result.parts};
    }
  }
  if (term.calls("^") && term.parts[0].is(Term::Kind::name) && result.parts[0].calls("*")) {
    const Terms& factors = result.parts[0].parts;
    return call_term("*", {factors[0], call_term("^", {factors[1], result.parts[1]})});
  }
  if (!term.is(Term::Kind::name) || term.text == "it" || term.text.size() > kMostLettersInProduct ||
      has_symbol(term.text) || !std::ranges::all_of(term.text, [&](char c) {
        return has_symbol({&c, 1});
      })) {
    return result;
  }
  const Term leading = spelled_out(name_term(term.text.substr(0, term.text.size() - 1)));
  return call_term("*", {leading, {Term::Kind::name, term.text.substr(term.text.size() - 1), result.parts}});
}

Term Names::in_notation(const Term& term) {
  if (const auto reference = term.is(Term::Kind::name) ? find(term) : std::nullopt) {
    std::string name = reference->variable->name;
    for (const auto& [axis, value] : reference->subscripts) {
      if (constant_of(value))
        name += "[" + notation_of(plus(minus(value, axis.first), number_term(1)), Rounding::none) + "]";
    }
    return {Term::Kind::written, name, {}};
  }
  Term result{term.kind, term.text, {}};
  for (const Term& part : term.parts) result.parts.push_back(in_notation(part));
  return result;
}

std::string Names::unused_name(const std::string& wanted) const {
  const Words keywords{"blank", "form", "repeats", "sum", "min", "max", "gcd",   "count", "each", "row",
                       "all",   "some", "if",      "is",  "and", "or",  "lines", "times", "cases"};
  std::string name = wanted;
  for (int n = 2;
       has(keywords, name) || std::ranges::find(variables, name, &Variable::name) != variables.end(); ++n) {
    name = wanted + std::to_string(n);
  }
  return name;
}

Terms touching_subscripts(const Term& name) {
  if (name.parts.size() != 1) return {};
  const Term& subscript = name.parts[0];
  if (subscript.calls("*")) return subscript.parts;
  if (subscript.text.size() != 2 || !subscript.parts.empty()) return {};
  Terms both;
  for (const char c : subscript.text)
    both.push_back({is_digit(c) ? Term::Kind::number : Term::Kind::name, {c}, {}});
  return both;
}

}  // namespace stress::statement
