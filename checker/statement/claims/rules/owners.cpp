#include "statement/claims/rules/owners.hpp"

#include <algorithm>

namespace stress::statement {
namespace {

constexpr std::size_t kFarthestOwner = 5;  // in lexemes

bool uses(const Term& predicate, const Words& functions) {
  return any_part(predicate,
                  [&](const Term& part) { return part.is(Term::Kind::call) && has(functions, part.text); });
}

// Those that an adjective comes before.
std::optional<Terms> owners_ahead(const Setting& setting, const Referents& referents) {
  for (std::size_t i = 0; i < kFarthestOwner; ++i) {
    const Lexeme& word = setting.after.peek(i);
    if (Terms mentioned = referents.mentioned_at(setting.sentence, word); !mentioned.empty())
      return mentioned;
    if (word.is({Sense::value, Sense::relation}) && !constant_of(word.term)) {
      const Term& name = word.sense == Sense::relation ? word.term.parts[0] : word.term;
      const Variable* variable = referents.variable_in(name);
      if (variable == nullptr) return setting.is_story ? std::optional(Terms{}) : std::nullopt;
      Terms owners{element_term(*variable)};
      const Variable* second = setting.after.peek(i + 1).is({Sense::and_, Sense::comma})
                                   ? referents.variable_in(setting.after.peek(i + 2).term)
                                   : nullptr;
      if (second != nullptr && second != variable) owners.push_back(element_term(*second));
      return owners;
    }
    const bool introduces = (word.is_noun() || word.is({Sense::comma, Sense::colon, Sense::unknown})) &&
                            setting.after.peek(i + 1).term.is(Term::Kind::list);
    if (!introduces && !word.is_quality() &&
        !word.is({Sense::number, Sense::list, Sense::string, Sense::element}))
      break;
  }
  return std::nullopt;
}

// "The $n$ distinct integers" are the list of that length.
std::optional<Term> length_beside(const Setting& setting, const Referents& referents) {
  const std::span<const Lexeme> before = setting.before;
  const Lexeme& sized = setting.after.peek(setting.after.peek(1).sense == Sense::length ? 2 : 1);
  if (!before.empty() && before.back().sense == Sense::value) return before.back().term;
  return sized.sense == Sense::value && referents.knows(sized.term) ? std::optional(sized.term)
                                                                    : std::nullopt;
}

// In a list for each line, values are distinct within the line.
Terms row_by_row(Terms owners, const Referents& referents) {
  const Variable* variable = owners.size() == 1 ? referents.variable_in(owners[0]) : nullptr;
  if (variable == nullptr || variable->scope.size() < 2 || variable->places.empty() ||
      variable->places.back().fixed || !owners[0].is(Term::Kind::name))
    return owners;
  const Axis& axis = variable->places.back().axis;
  return {{Term::Kind::run, owners[0].parts.back().text, {axis.first, axis.last, owners[0]}}};
}

}  // namespace

std::optional<Terms> owners_of(const Term& predicate, const Setting& setting, const Referents& referents) {
  const Lexeme& first = setting.from.peek();
  const Lexeme& last = setting.from.peek(setting.from.left() - setting.after.left() - 1);
  const Lexeme& previous = setting.before.empty() ? Scan({}).peek() : setting.before.back();
  const bool is_of_text = uses(predicate, {"made", "length", "characters", "count", "padded", "unpadded"});
  const bool is_of_list =
      uses(predicate, {"distinct", "permutation"}) || last.is_within(Sense::increasing, Sense::sorted);
  const auto fit = [&](const Terms& owners) {
    return !owners.empty() && std::ranges::all_of(owners, [&](const Term& owner) {
      const Variable& variable = *referents.variable_in(owner);
      const bool fits_numbers =
          uses(predicate, {"unpadded"}) ||
          (!setting.is_story && is_repeated(variable) && !uses(predicate, {"range", "count"}));
      return is_of_text ? variable.is_text || fits_numbers
                        : !is_of_list || is_repeated(variable) || owners.size() > 1 ||
                              (variable.is_text && uses(predicate, {"permutation"}));
    });
  };
  // "The length of $s$" is a noun, and "a list of `#`" gives no alphabet.
  if (first.sense == Sense::length || (first.sense == Sense::literal && &first == &last)) return std::nullopt;
  // "A road of length $c$" says what $c$ means.
  const Variable* measure =
      uses(predicate, {"length"}) && last.sense == Sense::value ? referents.variable_in(last.term) : nullptr;
  if (measure != nullptr && !uses(predicate, {"made"}) && referents.all(is_string).empty() &&
      !referents.names.counts(last.term))
    return Terms{};

  Terms mentioned = referents.mentioned_at(setting.sentence, last);
  std::optional<Terms> owners = mentioned.empty() ? std::nullopt : std::optional(mentioned);
  if (!owners && (last.is_quality() || last.sense == Sense::length || uses(predicate, {"permutation"})))
    owners = owners_ahead(setting, referents);

  if (owners && (owners->empty() || fit(*owners)))
    return is_of_list ? row_by_row(*owners, referents) : owners;

  const bool is_adjective =
      last.is_quality() && (setting.after.peek().is_noun() || setting.after.sees({Sense::unknown}));
  if (owners && is_adjective && is_of_text && !setting.is_story && setting.after.sees({Sense::number}))
    return std::nullopt;
  if (is_of_text || is_of_list) {
    // "Distinct colours" may be anything that has to do with the values.
    const Lexeme& noun = setting.after.peek();
    if (is_adjective && last.sense != Sense::permutation &&
        !noun.is({Sense::number, Sense::element, Sense::list, Sense::string})) {
      const Terms named = referents.by_noun(noun, false);
      if (is_of_text || named.size() != 1 || !fit(named))  // "$n$ different cities" only counts them
        return setting.is_story && previous.sense == Sense::value && !is_of_text &&
                       !noun.is({Sense::point, Sense::pair})
                   ? std::optional(Terms{})
                   : std::nullopt;
      return named;
    }
    const Terms strings = referents.all(is_string);
    if (is_of_text && first.sense == Sense::all && strings.size() == 2 && !setting.is_story)
      return strings;  // "both"
    // "A row $a_i$: $m$ distinct integers".
    const bool counts_row = is_of_list && noun.sense == Sense::number && previous.sense == Sense::value &&
                            previous.term.is_bare_name() && referents.names.counts(previous.term);
    if (fit(referents.topic) && (!is_of_list || referents.topic.size() == 1))
      return counts_row ? row_by_row(referents.topic, referents) : referents.topic;
    // "A string of length $n$" names a length that the input does not give.
    const bool names_length =
        previous.sense == Sense::string && last.term.is_bare_name() && measure == nullptr;
    const Terms only = is_of_list ? referents.only_list(length_beside(setting, referents))
                       : strings.size() == 1 && (names_length || !uses(predicate, {"length", "count"}))
                           ? strings
                           : Terms{};
    if (!only.empty() || !is_of_text) return only.empty() ? std::nullopt : std::optional(only);
    return setting.is_story || (last.sense == Sense::binary && !setting.after.sees({Sense::number}))
               ? std::optional(Terms{})
               : std::nullopt;
  }
  // A bound in words must stand right by the values, and start with a number: "from $u$ to $v$" is no bound.
  const bool is_beside = setting.follows_claim || first.is({Sense::each, Sense::all}) ||
                         previous.is({Sense::number, Sense::each, Sense::comma, Sense::open}) ||
                         !referents.mentioned_at(setting.sentence, previous).empty() ||
                         (is_adjective && setting.after.sees({Sense::number}));
  const bool is_span = predicate.parts.size() == 5 && referents.variable_in(predicate.parts[0]) != nullptr;
  if (is_adjective && !setting.after.sees({Sense::number})) return std::nullopt;
  return is_beside && !is_span && !referents.topic.empty() ? std::optional(referents.topic) : std::nullopt;
}

}  // namespace stress::statement
