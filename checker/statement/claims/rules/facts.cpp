#include "statement/claims/rules/facts.hpp"

#include <algorithm>

#include "statement/claims/translation/clause.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kMostParts = 16;  // predicates of one subject, or alternatives

// Makes what is counted in each row count in the whole grid.
Term over_grid(const Term& claim) {
  if (claim.calls("count"))
    return call_term("occurrences", {relation_term(claim.parts[0], "in", claim.parts[1])});
  Term result{claim.kind, claim.text, {}};
  for (const Term& part : claim.parts) result.parts.push_back(over_grid(part));
  return result;
}

// "Is an odd integer between 1 and 9, and is not 5".
Yield take_predicates(Scan& scan) {
  Yield all;
  for (std::size_t i = 0; i < kMostParts; ++i) {
    const Yield predicate = scan.attempt([&](Scan& rest) {
      if (all && rest.peek(1).ends_phrase()) rest.take({Sense::each});  // "of length 5 each"
      const bool is_joined = all && rest.skip({Sense::and_, Sense::comma});
      if (const Yield said = rest.attempt(take_predicate)) return said;
      const bool is_said = rest.skip({Sense::is, Sense::all, Sense::each}) || (all && !is_joined);
      return is_said && rest.skip({Sense::number, Sense::list, Sense::string}) ? Yield(name_term("true"))
                                                                               : Yield();
    });
    if (!predicate) break;
    const Yield other = scan.attempt([](Scan& rest) {
      if (!rest.take({Sense::or_})) return Yield();
      rest.take({Sense::number});
      return take_predicate(rest);
    });
    all = conjunction(all.value_or(name_term("true")),
                      other ? call_term("or", {*predicate, *other}) : *predicate);
  }
  return all;
}

// "($1 <= i <= n$)", "over all tests": what may stand between a subject and its verb.
Term take_asides(Scan& scan, Referents& referents, bool is_sum) {
  Term condition = name_term("true");
  for (std::size_t i = 0; i < kMostParts; ++i) {
    const Yield aside = scan.attempt([&](Scan& rest) {
      const bool is_enclosed = rest.take({Sense::open}) != nullptr;
      const bool is_range =
          rest.sees({Sense::relation}) && is_about_indices(referents.names, rest.peek().term);
      Yield taken = is_range ? rest.next().term : rest.attempt(take_scope);
      if (!taken && is_sum && rest.take({Sense::in, Sense::for_}) && rest.take({Sense::all}) &&
          rest.skip({Sense::unknown, Sense::list, Sense::string, Sense::line}))
        taken = name_term("true");
      return !is_enclosed || rest.take({Sense::close}) ? taken : std::nullopt;
    });
    if (!aside) break;
    condition = conjunction(condition, *aside);
  }
  return condition;
}

// In "$m$ distinct integers from 1 to $n$" nothing is said of $m$.
bool starts_with_count(const Scan& scan, const Referents& referents) {
  const Variable* count = scan.sees({Sense::value}) ? referents.variable_in(scan.peek().term) : nullptr;
  return count != nullptr && !is_repeated(*count) && !count->is_text && scan.peek().term.is_bare_name() &&
         scan.peek(1).is({Sense::distinct}) && (scan.peek(2).is_noun() || scan.peek(2).is_quality());
}

Yield described_subject(Scan& scan, Referents& referents) {
  if (starts_with_count(scan, referents)) return std::nullopt;
  const auto subject = take_subject(scan, referents);
  if (!subject) return std::nullopt;
  const Term condition =
      take_asides(scan, referents, subject->terms[0].calls("total") || subject->terms[0].calls("added"));
  // "The lengths satisfy $l_i <= 9$".
  if (scan.sees({Sense::such_that, Sense::range}) && scan.peek(1).is({Sense::relation}) &&
      scan.peek(2).is({Sense::end}) && condition == name_term("true"))
    return scan.next(), scan.next().term;
  const bool is_ordered = scan.sees({Sense::increasing, Sense::decreasing}) && scan.peek(1).ends_phrase();
  if (!is_ordered &&
      !scan.sees({Sense::is,    Sense::have,  Sense::made_of,    Sense::not_,      Sense::more,
                  Sense::equal, Sense::each,  Sense::all,        Sense::guarantee, Sense::starts,
                  Sense::ends,  Sense::occur, Sense::divisor,    Sense::distinct,  Sense::layout,
                  Sense::from,  Sense::range, Sense::permission, Sense::at_most,   Sense::at_least}) &&
      !(scan.sees({Sense::value}) && scan.peek(1).is_comparison()))
    return std::nullopt;
  const Yield predicate = take_predicates(scan);
  if (!predicate) return predicate;
  // In "have different heights" it is not the subjects that differ.
  const bool has_noun = scan.sees({Sense::coordinate, Sense::point, Sense::moment});
  if ((subject->is_vague || has_noun) && mentions(*predicate, "them")) return std::nullopt;
  if (subject->terms[0].is(Term::Kind::name)) referents.topic = subject->terms;
  const Term claim = for_each(subject->terms, subject->is_grid ? over_grid(*predicate) : *predicate);
  return condition == name_term("true") ? claim : call_term("=>", {condition, claim});
}

// "All values but $S$ are integers".
Yield typed_exceptions(Scan& scan, Referents& referents) {
  scan.skip({Sense::all, Sense::input, Sense::number, Sense::in});
  const auto subject = scan.take({Sense::except}) ? take_subject(scan, referents) : std::nullopt;
  if (!subject || !scan.take({Sense::is}) || !scan.take({Sense::number})) return std::nullopt;
  return for_each(subject->terms, call_term("typed", {subject_term()}));
}

// "No two towers have the same height", "all towers stand at distinct points".
Yield all_different(Scan& scan, Referents& referents) {
  const Lexeme* start = scan.take({Sense::no_two, Sense::all, Sense::each});
  if (start == nullptr) return std::nullopt;
  const Senses likeness = {Sense::same, Sense::repeats};
  const Lexeme* head = nullptr;
  std::size_t words = 0;
  for (;
       scan.peek().is_noun() || scan.sees({Sense::unknown, Sense::is, Sense::have, Sense::in, Sense::of,
                                           Sense::pronoun, Sense::permission, Sense::input, Sense::that});) {
    const Lexeme& word = scan.next();
    if (word.sense == Sense::permission && start->sense != Sense::no_two) return std::nullopt;
    if (!word.is_noun() && word.sense != Sense::unknown) continue;
    if (words++ == 0) head = &word;
  }
  if (start->sense == Sense::no_two ? !scan.take(likeness) : !scan.take({Sense::distinct}))
    return std::nullopt;
  const auto sees_property = [&] {
    return scan.peek().is_noun() || scan.sees({Sense::unknown, Sense::value});
  };
  const auto all_distinct = [&](const Lexeme& noun) -> Yield {
    Terms terms = noun.sense == Sense::value ? Terms{noun.term} : referents.by_noun(noun, false);
    if (terms.empty() && noun.sense == Sense::point) terms = referents.only_list(std::nullopt);
    const Variable* variable = terms.size() == 1 ? referents.variable_in(terms[0]) : nullptr;
    if (variable == nullptr || !is_repeated(*variable)) return std::nullopt;
    return call_term("distinct", {{Term::Kind::set, "", terms}});
  };
  if (!sees_property())
    return words == 1 && start->sense == Sense::no_two ? all_distinct(*head) : std::nullopt;
  if (head != nullptr && head->sense == Sense::pair) return std::nullopt;
  if (head != nullptr && head->sense == Sense::edge && scan.take({Sense::vertex})) return all_distinct(*head);
  const Yield first = all_distinct(scan.next());
  // "The same name or the same age".
  const Yield second = scan.attempt([&](Scan& rest) {
    return rest.take({Sense::or_}) && rest.take(likeness) ? all_distinct(rest.next()) : std::nullopt;
  });
  return first && second ? conjunction(*first, *second) : first;
}

// "No value exceeds $k$", "no pair appears twice".
Yield none(Scan& scan, Referents& referents) {
  if (!scan.take({Sense::not_}) || scan.sees({Sense::all, Sense::each})) return std::nullopt;
  scan.take({Sense::of});
  const auto subject = take_subject(scan, referents);
  if (!subject || subject->terms.size() > 1 ||
      !scan.sees({Sense::is, Sense::more, Sense::equal, Sense::occur}))
    return std::nullopt;
  const Yield predicate = take_predicate(scan);
  const Yield opposite = predicate ? negation_of(*predicate) : std::nullopt;
  return opposite ? for_each(subject->terms, *opposite) : opposite;
}

// "Not all of them are 0", "not all are equal".
Yield not_all(Scan& scan, Referents& referents) {
  if (!scan.take({Sense::not_}) || !scan.sees({Sense::all})) return std::nullopt;
  const auto subject = take_subject(scan, referents);
  const Yield predicate = subject ? take_predicate(scan) : std::nullopt;
  if (predicate && predicate->calls("alike"))
    return call_term("varies", {{Term::Kind::list, "", subject->terms}});
  const Yield opposite = predicate ? negation_of(*predicate) : std::nullopt;
  return opposite ? call_term("some", {for_each(subject->terms, *opposite)}) : opposite;
}

// "In $s$", "in the grid", or what there is.
Terms take_container(Scan& scan, Referents& referents, bool is_of_characters) {
  const auto subject = scan.attempt(
      [&](Scan& rest) { return rest.take({Sense::in}) ? take_subject(rest, referents) : std::nullopt; });
  if (subject) return subject->terms;
  const Terms strings = referents.by_noun({Sense::string}, false);
  return is_of_characters || !strings.empty() ? strings : referents.by_noun({Sense::list}, false);
}

Term tally(const Terms& container, const Terms& values, const Term& amount) {
  const Term all = container.size() == 1 ? container[0] : Term{Term::Kind::list, "", container};
  Term claim = name_term("true");
  for (const Term& value : values)
    claim = conjunction(
        claim, substituted(amount, "it", call_term("occurrences", {relation_term(all, "=", value)})));
  return claim;
}

// "`S` and `G` occur exactly once", "each number from 1 to $n$ occurs once in $p$".
Yield occurring(Scan& scan, Referents& referents) {
  scan.skip({Sense::each, Sense::all, Sense::of, Sense::number});
  const Yield interval = scan.attempt(take_limit);
  scan.take({Sense::from, Sense::in});
  const bool is_series = scan.sees({Sense::value}) &&
                         (scan.peek().term.is(Term::Kind::list) || scan.peek().term.is(Term::Kind::set));
  const Yield values = interval ? interval : is_series ? scan.next().term : take_alphabet(scan);
  scan.take({Sense::each});
  if (!values || !scan.take({Sense::occur})) return std::nullopt;
  const Yield amount = scan.sees({Sense::in}) && (interval || is_series)
                           ? relation_term(subject_term(), ">=", number_term(1))
                           : take_amount(scan);
  const Terms container = take_container(scan, referents, !interval && !is_series);
  if (!amount || container.empty()) return std::nullopt;
  if (!interval && !is_series) return tally(container, values->parts, *amount);

  if (interval && interval->parts.size() != 5) return std::nullopt;
  // In the notation, a name that the layout lacks stands for every value that the list may have.
  if (*amount != relation_term(subject_term(), "=", number_term(1)))
    return tally(container, {{Term::Kind::written, referents.names.unused_name("x"), {}}}, *amount);
  const Terms range =
      interval ? Terms{interval->parts[0], {Term::Kind::dots, "", {}}, interval->parts[4]} : values->parts;
  return for_each(container, call_term("permutation", {subject_term(), {Term::Kind::set, "", range}}));
}

// "There is exactly one `S`", "at least one query of type 2", "at least one of them is 0", "there are two
// indices $i$ such that $a_i = 0$".
Yield existing(Scan& scan, Referents& referents) {
  const bool exists = scan.take({Sense::exists}) != nullptr;
  const Term at_least_one = relation_term(subject_term(), ">=", number_term(1));
  const bool is_limited = scan.peek().is_comparison() || scan.sees({Sense::exactly, Sense::not_});
  Yield amount = is_limited || constant_of(scan.peek().term) ? scan.attempt(take_amount) : std::nullopt;
  if (!exists && (!is_limited || !amount)) return std::nullopt;
  const bool is_counted = amount.has_value();
  if (!amount) amount = at_least_one;
  if (const Yield type = scan.attempt(take_typed_query)) {
    scan.skip({Sense::exists, Sense::occur, Sense::layout});
    return amount == at_least_one ? Yield(call_term("some", {*type})) : std::nullopt;
  }
  if (const Yield alphabet = scan.attempt([&](Scan& rest) {
        rest.skip({Sense::point, Sense::is, Sense::have, Sense::meaning, Sense::by, Sense::equal});
        return is_counted && !rest.sees({Sense::value}) ? take_alphabet(rest) : std::nullopt;
      })) {
    scan.take({Sense::point});
    const Terms container = take_container(scan, referents, false);
    return container.empty() ? Yield() : tally(container, alphabet->parts, *amount);
  }
  Yield fact = scan.attempt([&](Scan& rest) {
    rest.skip({Sense::pair, Sense::number, Sense::of, Sense::unknown, Sense::point, Sense::vertex});
    if (!rest.take({Sense::value}) && rest.peek(1).sense != Sense::relation) return Yield();
    take_asides(rest, referents, false);
    if (!rest.take({Sense::such_that, Sense::have, Sense::where})) return Yield();
    return rest.sees({Sense::relation}) ? rest.next().term : described_subject(rest, referents);
  });
  scan.take({Sense::of});
  if (!fact && !exists) fact = described_subject(scan, referents);
  if (!fact) return fact;
  if (amount == at_least_one && !any_part(*fact, [](const Term& part) {
        return part.is(Term::Kind::literal) && !contains("<=>=!=", part.text);
      }))
    return call_term("some", {*fact});
  return substituted(*amount, "it", call_term("occurrences", {*fact}));
}

// "There are no leading zeros".
Yield without_padding(Scan& scan, Referents& referents) {
  if (!scan.take({Sense::exists}) || !scan.take({Sense::not_}) || !scan.take({Sense::leading_zeros}))
    return std::nullopt;
  return for_each(referents.all(is_string), call_term("unpadded", {subject_term()}));
}

Yield take_single_fact(Scan& scan, Referents& referents) {
  if (scan.sees({Sense::relation})) {
    Term relation = scan.next().term;
    // "$c = 0$ or $1$".
    if (relation.parts.size() == 3 && relation.parts[1].text == "=" && scan.sees({Sense::or_}) &&
        scan.peek(1).is({Sense::value, Sense::literal}) && scan.peek(2).ends_phrase()) {
      scan.next();
      return relation_term(relation.parts[0], "in",
                           {Term::Kind::set, "", {relation.parts[2], scan.next().term}});
    }
    return relation;
  }
  for (const auto rule : {not_all, typed_exceptions, occurring, without_padding, existing, described_subject,
                          all_different, none}) {
    if (const Yield fact = scan.attempt([&](Scan& rest) { return rule(rest, referents); })) return fact;
  }
  return std::nullopt;
}

}  // namespace

Yield take_fact(Scan& scan, Referents& referents) {
  const Yield first = take_single_fact(scan, referents);
  if (!first) return first;
  // In "$k = 1$, $k = 2$, or $k = 4$" the commas mean "or" too.
  const auto left_of = [](const Term& fact) {
    return fact.parts.size() == 3 ? Yield(fact.parts[0]) : std::nullopt;
  };
  Terms alternatives{*first};
  std::size_t count = 1;
  for (Scan rest = scan; alternatives.size() < kMostParts;) {
    const bool has_comma = rest.take({Sense::comma}) != nullptr;
    const bool has_or = rest.take({Sense::or_}) != nullptr;
    const Yield next = has_or || (has_comma && rest.sees({Sense::relation}))
                           ? take_single_fact(rest, referents)
                           : std::nullopt;
    if (!next ||
        (!has_or && (!left_of(*next) || left_of(*next) != left_of(*first) || first->parts[1].text != "=")))
      break;
    alternatives.push_back(*next);
    if (!has_or) continue;
    count = alternatives.size();
    scan = rest;
  }
  alternatives.resize(count);
  return count == 1 ? first : call_term("or", alternatives);
}

}  // namespace stress::statement
