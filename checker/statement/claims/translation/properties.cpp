#include "statement/claims/translation/properties.hpp"

#include <algorithm>

#include "statement/claims/translation/clause.hpp"
#include "statement/claims/translation/expansion.hpp"
#include "statement/formula/runs.hpp"

namespace stress::statement {
namespace {

std::string as_notation_word(const std::string& text) {
  const bool is_plain = std::ranges::all_of(text, [](char c) {
    return is_alphanumeric(c) || contains(".#-_?*", {&c, 1});
  });
  return is_plain ? text : quoted_literal(text);
}

// As "a-z.#".
std::string with_ranges(const std::string& sorted) {
  const std::string characters = replace_all(sorted, "-", "");
  std::string text;
  for (std::size_t at = 0, end = 0; at < characters.size(); at = end) {
    for (end = at + 1; end < characters.size() && is_alphanumeric(characters[end - 1]) &&
                       characters[end] == characters[end - 1] + 1;)
      ++end;
    text += end - at > 3 ? std::string{characters[at], '-', characters[end - 1]}
                         : characters.substr(at, end - at);
  }
  return contains(sorted, "-") ? text + "-" : text;
}

void require_universal(Names& names, const Terms& subjects, const Terms& given) {
  if (!Clause(names, subjects, given).is_universal())
    throw Unreadable("it holds for only some of the values");
}

std::string conditional_line(Names& names, const Term& subject, const std::string& property,
                             const Terms& given) {
  Clause clause(names, {subject}, given);
  if (!clause.is_plain()) throw Unreadable("it holds for only some of the values");
  return clause.line(names.at(subject).variable->name + " is " + property);
}

Term size_of(const Axis& axis) { return plus(minus(axis.last, axis.first), number_term(1)); }

}  // namespace

Words alphabet_lines(Names& names, const Term& subject, const std::string& characters, const Terms& given) {
  if (characters.empty()) throw Unreadable("no characters");
  Variable& variable = *names.at(subject).variable;
  if (subject.parts.empty() && !variable.places.empty() && !variable.is_text) {
    // A sequence that consists of 0 and 1 is no string.
    Terms choices;
    for (const char c : characters) choices.push_back({Term::Kind::literal, {c}, {}});
    return choice_lines(names, subject, choices, given);
  }
  variable.is_text = true;
  return {
      conditional_line(names, subject, "a string of " + as_notation_word(with_ranges(characters)), given)};
}

Words choice_lines(Names& names, const Term& subject, const Terms& choices, const Terms& given) {
  if (!names.find(subject) && !subject.parts.empty()) {
    Term string = subject;
    string.parts.pop_back();
    characters_of(choices);
    names.at(string).variable->is_text = true;
  }
  const Reference reference = names.at(subject);
  if (reference.is_character()) return alphabet_lines(names, subject, characters_of(choices), given);
  // "$n$ characters, `.` or `#`".
  if (const auto& length = reference.variable->length;
      length && *length != number_term(1) && std::ranges::all_of(choices, [](const Term& choice) {
        return choice.text.size() == 1 || choice.calls("range");
      }))
    return alphabet_lines(names, subject, characters_of(choices), given);
  Words words;
  if (std::ranges::any_of(
          choices, [](const Term& choice) { return choice.calls("range") || choice.is(Term::Kind::dots); })) {
    const std::string characters = characters_of(choices);
    if (!is_digit(characters.empty() ? '0' : characters.back())) {
      Words lines = alphabet_lines(names, subject, characters, given);
      lines.push_back(Clause(names, {subject}, given).line("|" + reference.variable->name + "| = 1"));
      return lines;
    }
    for (const char c : characters) words.emplace_back(1, c);
  } else {
    for (const Term& choice : choices) {
      if (!choice.is(Term::Kind::literal) && !constant_of(choice))
        throw Unreadable("a choice that is not fixed");
      words.push_back(choice.is(Term::Kind::literal) ? as_notation_word(choice.text)
                                                     : simplified(choice).text);
    }
  }
  return {conditional_line(names, subject, "one of " + join(words, " "), given)};
}

Words property_lines(Names& names, const Term& subject, const std::string& property, const Terms& given) {
  if (names.at(subject).is_character()) throw Unreadable("a character taken as a number");
  return {conditional_line(names, subject, property, given)};
}

Words distinct_lines(Names& names, const Terms& subjects, const Terms& given) {
  if (subjects.size() > 1) {
    require_universal(names, subjects, given);
    Words scalars;
    for (const Term& subject : subjects) {
      if (names.at(subject).is_whole) throw Unreadable("whole lists that differ");
      scalars.push_back(names.at(subject).variable->name);
    }
    return {join(scalars, ", ") + " is different"};
  }
  const bool is_run = subjects.at(0).is(Term::Kind::run);
  const Term& subject = is_run ? subjects[0].parts[2] : subjects[0];
  const Terms members =
      subject.is(Term::Kind::tuple) || subject.is(Term::Kind::set) ? subject.parts : Terms{subject};
  Terms conditions = given;
  if (is_run) std::ranges::copy(range_of(subjects[0]), std::back_inserter(conditions));
  require_universal(names, members, conditions);

  Words tuple;
  const Reference first = names.at(members[0]);
  for (const Term& member : members) {
    if (names.at(member).variable->scope != first.variable->scope)
      throw Unreadable("pairs from separate lists");
    tuple.push_back(names.at(member).variable->name);
  }
  // Two points, as "x_1 y_1 x_2 y_2".
  if (first.variable->scope.empty() && members.size() == 4 && members[0].text == members[2].text &&
      members[1].text == members[3].text)
    return {tuple[0] + " != " + tuple[2] + " or " + tuple[1] + " != " + tuple[3]};
  if (subject.is(Term::Kind::set)) {
    if (tuple.size() != 2) throw Unreadable("sets that differ");
    return {join(tuple, " ") + " is simple"};
  }
  // "@c" is the index of characters(s), which are those of one string.
  const bool is_in_row =
      (is_run || mentions(subject, "@c")) &&
      std::max(first.subscripts.size(), first.variable->scope.size() + (first.is_character() ? 1 : 0)) > 1;
  if (is_run && is_in_row && first.subscripts.back().value.text != subjects[0].text)
    throw Unreadable("a column");
  if (first.is_character() && (is_in_row || first.subscripts.size() == 1))
    return {"characters of " + tuple[0] + " is distinct"};
  if (first.is_character() || first.variable->scope.empty()) throw Unreadable("no list");
  return {(first.variable->scope.size() > 1 && !is_in_row ? "all " : "") + join(tuple, " ") + " is distinct"};
}

Words permutation_lines(Names& names, const Term& subject, const Terms& values, const Terms& given) {
  const Variable& variable = *names.at(subject).variable;
  require_universal(names, {subject}, given);
  const bool is_string = variable.is_text && variable.length.value_or(number_term(1)) != number_term(1);
  if (values.at(0).is(Term::Kind::literal) &&
      (variable.places.empty() || ((is_string || values.size() == 1) && !names.at(subject).is_character()))) {
    const std::string characters = values.size() == 1 ? values[0].text : characters_of(values);
    if (std::set(characters.begin(), characters.end()).size() < characters.size())
      throw Unreadable("repeated characters");
    Words lines = alphabet_lines(names, subject, characters, given);
    append(lines, {"|" + variable.name + "| = " + std::to_string(characters.size()),
                   "characters of " + variable.name + " is distinct"});
    return lines;
  }
  if (variable.places.empty() || variable.places.back().fixed || is_string) throw Unreadable("no list");
  const Term size = size_of(variable.places.back().axis);
  const Terms items =
      gathered(names, values.size() == 1 && (values[0].is(Term::Kind::tuple) || values[0].is(Term::Kind::set))
                          ? values[0].parts
                          : values);
  if (items.size() > 1 && constant_of(size) == std::ssize(items)) {
    Words lines = choice_lines(names, subject, items, given);
    lines.push_back(variable.name + " is distinct");
    return lines;
  }
  if (items.size() != 1 || !items[0].is(Term::Kind::run) || items[0].parts[2] != name_term(items[0].text))
    throw Unreadable("a permutation of other values");
  const Axis range{0, names.in_notation(items[0].parts[0]), names.in_notation(items[0].parts[1])};
  const std::string bounds = notation_of(range.first, Rounding::none) + " <= " + variable.name +
                             " <= " + notation_of(range.last, Rounding::none);
  if (variable.scope.size() == 2 && constant_of(range.first) == 1) {
    const Term& rows = names.sizes[variable.scope[0]];
    if (range.last == call_term("*", {rows, size}) ||
        (rows == size && range.last == call_term("^", {size, number_term(2)})))
      return {bounds, "all " + variable.name + " is distinct"};
  }
  if (constant_of(minus(size_of(range), size)) != 0) throw Unreadable("a permutation of another length");
  return {bounds, variable.name + (constant_of(range.first) == 0 || constant_of(range.first) == 1
                                       ? " is a permutation"
                                       : " is distinct")};
}

Words graph_lines(Names& names, const std::string& shape, const std::string& from, const std::string& to) {
  const std::string edges = from + " " + to + " is ";
  if (shape == "loopless") return {from + " != " + to};
  if (!names.is_directed)  // a simple graph has no repeats, whether or not loops are allowed
    return {edges + (shape == "without repeats" ? "simple"
                     : shape == "acyclic"       ? "a forest"
                     : shape == "reachable"     ? "connected"
                                                : shape)};
  if (shape == "simple") return {from + " != " + to, edges + "distinct"};
  if (shape == "reachable") throw Unreadable("paths in a directed graph");
  return {edges + (shape == "without repeats" ? "distinct" : shape)};
}

}  // namespace stress::statement
