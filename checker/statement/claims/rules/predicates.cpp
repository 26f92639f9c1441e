#include "statement/claims/rules/predicates.hpp"

#include <algorithm>

namespace stress::statement {
namespace {

// The words that lead to a predicate.
struct Verb {
  bool is = false;
  bool has = false;
  bool is_made = false;
  bool has_all = false;  // "contains all of"
};

Term quality_term(std::string name) {
  return call_term("is", {subject_term(), literal_term(std::move(name))});
}
Term length_term() { return call_term("length", {subject_term()}); }
Term of_length(const Term& predicate) { return for_each({length_term()}, predicate); }

Term made_term(const Term& alphabet) { return call_term("made", {subject_term(), alphabet}); }

// "At most 9", "at most 9 characters long", "at most 9 in absolute value".
Yield bounded(Scan& scan, Verb verb) {
  const Yield limit = take_limit(scan);
  if (!limit) return limit;
  if (scan.attempt([](Scan& rest) {
        rest.skip({Sense::by, Sense::in, Sense::pronoun});
        return rest.take({Sense::absolute});
      }))
    return substituted(*limit, "it", call_term("abs", {subject_term()}));
  if (scan.skip({Sense::character, Sense::letter, Sense::long_})) {
    if (scan.sees({Sense::literal})) return std::nullopt;
    scan.take({Sense::inclusive});
    return of_length(*limit);
  }
  // What follows would be counted.
  const bool has_unit =
      scan.sees({Sense::unknown}) && scan.peek(1).ends_phrase() && !verb.has && !verb.is_made;
  if (has_unit) scan.next();
  const bool counts =
      scan.peek().is_noun() || scan.sees({Sense::unknown, Sense::line, Sense::times, Sense::query});
  return verb.has || verb.is_made || (counts && !scan.sees({Sense::number})) ? std::nullopt : limit;
}

// "`L` or `R`", "equal to 5", "a digit".
Yield chosen(Scan& scan, Verb verb) {
  const bool is_stated = scan.skip({Sense::equal, Sense::same, Sense::exactly, Sense::one_of}) || verb.is;
  if (verb.has || verb.is_made) return std::nullopt;
  if (is_stated && scan.sees({Sense::length, Sense::that})) {
    const Yield length = take_operand(scan);
    return length ? compared("=", *length) : length;
  }
  Scan letters = scan;
  const Yield alphabet = is_stated && !scan.sees({Sense::value}) ? take_alphabet(letters) : std::nullopt;
  scan.skip({Sense::character, Sense::letter, Sense::string, Sense::colon});
  Terms choices;
  bool has_or = false;
  for (Scan rest = scan; rest.sees({Sense::value, Sense::literal}) &&
                         !(rest.sees({Sense::value}) && rest.peek().is_definite);) {
    const Term& item = rest.next().term;
    if (!is_stated && item.is(Term::Kind::name)) break;
    if (rest.peek().is_noun() || rest.sees({Sense::digit, Sense::line, Sense::literal})) break;
    if (!choices.empty() && rest.sees({Sense::is, Sense::have, Sense::meaning, Sense::equal})) break;
    std::ranges::copy(item.is(Term::Kind::list) ? item.parts : Terms{item}, std::back_inserter(choices));
    scan = rest;
    rest.take({Sense::comma});
    if (has_or) break;
    has_or = rest.take({Sense::or_}) != nullptr;
    if (item.is(Term::Kind::literal)) rest.take({Sense::and_});
    if (rest.left() == scan.left()) break;
  }
  if (alphabet && letters.left() < scan.left()) {
    scan = letters;
    return compared("in", *alphabet);
  }
  if (choices.empty() || (!is_stated && !has_or)) return std::nullopt;
  return choices.size() == 1 ? compared("=", choices[0]) : compared("in", {Term::Kind::set, "", choices});
}

// "Of length $n$", "whose length is even", "of odd length".
Yield measured(Scan& scan, Verb verb) {
  if (!scan.take({Sense::of}) && !verb.has && scan.peek().is_definite) return std::nullopt;
  const Lexeme* parity = scan.take({Sense::even, Sense::odd});
  if (!scan.take({Sense::length})) return std::nullopt;
  if (parity != nullptr) return of_length(quality_term(parity->sense == Sense::even ? "even" : "odd"));
  scan.skip({Sense::is, Sense::of, Sense::equal});
  Yield size = scan.attempt([](Scan& rest) -> Yield {
    const Yield low = take_value(rest);
    const Yield high = low && rest.take({Sense::to}) ? take_value(rest) : std::nullopt;
    rest.take({Sense::inclusive});
    return high ? conjunction(compared(">=", *low), compared("<=", *high)) : high;
  });
  if (!size) size = scan.attempt(take_amount);
  for (Yield more; !size && scan.sees({Sense::even, Sense::odd, Sense::multiple});) {
    if (!(size = scan.attempt(take_predicate))) break;
    scan.take({Sense::number});
    if ((more = scan.attempt(take_limit))) size = conjunction(*size, *more);
  }
  if (!size) return size;
  scan.skip({Sense::character, Sense::letter, Sense::inclusive});
  return of_length(*size);
}

// "Of $n$ digits", "contains at least one `#`", "consists of `a` and `b`".
Yield composed(Scan& scan, Verb verb) {
  const bool is_only = scan.peek().is_stressed;
  scan.take({Sense::of});
  Yield amount = scan.attempt([](Scan& rest) {
    const Yield taken = take_amount(rest);
    const bool counts = rest.sees({Sense::character, Sense::letter, Sense::literal}) ||
                        rest.peek().is_within(Sense::lower, Sense::spaces) ||
                        (rest.sees({Sense::value}) && rest.peek().term.text.size() == 1);
    return counts ? taken : std::nullopt;
  });
  const Yield alphabet = scan.attempt(take_alphabet);
  if (!alphabet) {
    if (!amount || !scan.skip({Sense::character, Sense::letter})) return std::nullopt;
    scan.take({Sense::long_});
    return of_length(*amount);
  }
  const bool is_single = alphabet->parts.size() == 1 && !alphabet->parts[0].calls("range");
  if (verb.has_all && !amount) {
    if (any_part(*alphabet, [](const Term& part) { return part.calls("range"); })) return std::nullopt;
    amount = scan.attempt(take_amount).value_or(compared(">=", number_term(1)));
  }
  const Term count = call_term("count", {subject_term(), *alphabet});
  if (!amount) {
    if (!is_single || is_only || verb.is_made) return made_term(*alphabet);
    return verb.has ? Yield(relation_term(count, ">=", number_term(1))) : std::nullopt;
  }
  const bool is_few = amount->parts.size() == 3 && constant_of(amount->parts[2]) <= 2 &&
                      constant_of(amount->parts[2]) && verb.has;
  if (!is_single && !is_few) return conjunction(made_term(*alphabet), of_length(*amount));
  Term counts = name_term("true");
  for (const Term& item : alphabet->parts)
    counts = conjunction(counts, substituted(*amount, "it", call_term("count", {subject_term(), item})));
  return counts;
}

// "Starts with `1`".
Yield edged(Scan& scan, Verb /*verb*/) {
  const Lexeme* side = scan.take({Sense::starts, Sense::ends});
  const Yield alphabet = side != nullptr ? take_alphabet(scan) : std::nullopt;
  if (!alphabet) return alphabet;
  const Term character = call_term(
      "characters", {subject_term(), side->sense == Sense::starts ? number_term(1) : length_term()});
  const bool is_single = alphabet->parts.size() == 1 && !alphabet->parts[0].calls("range");
  return is_single ? relation_term(character, "=", alphabet->parts[0])
                   : relation_term(character, "in", *alphabet);
}

// "Sorted in strictly increasing order". It may allow ties without "strictly", but need not.
Yield ordered(Scan& scan, Verb /*verb*/) {
  const bool is_sorted = scan.sees({Sense::sorted});
  scan.skip({Sense::sorted, Sense::layout, Sense::in, Sense::by});
  scan.take({Sense::strictly});
  if (!scan.peek().is_within(Sense::increasing, Sense::non_increasing))
    return is_sorted && scan.peek().ends_phrase() ? Yield(quality_term("sorted")) : std::nullopt;
  const Words orders{"increasing", "decreasing", "sorted", "non-increasing"};
  return quality_term(orders[static_cast<int>(scan.next().sense) - static_cast<int>(Sense::increasing)]);
}

// "A permutation of the integers from 1 to $n$".
Yield permuted(Scan& scan, Verb /*verb*/) {
  if (const Term& series = scan.peek().term; series.is(Term::Kind::list) &&
                                             scan.peek(1).sense == Sense::exactly &&
                                             scan.peek(2).sense == Sense::once) {
    scan = Scan(scan.rest().subspan(3));
    return call_term("permutation", {subject_term(), {Term::Kind::set, "", series.parts}});
  }
  if (!scan.take({Sense::permutation})) return std::nullopt;
  const Yield values = scan.attempt([](Scan& rest) -> Yield {
    if (!rest.take({Sense::of})) return std::nullopt;
    rest.skip({Sense::number, Sense::from});
    Terms items;
    while (rest.sees({Sense::value, Sense::literal})) {
      items.push_back(rest.next().term);
      if (rest.take({Sense::to})) items.push_back({Term::Kind::dots, "", {}});
      if (rest.peek(1).is({Sense::literal})) rest.take({Sense::comma, Sense::and_});
    }
    const bool is_size = items.size() == 1 && items[0].is(Term::Kind::name);
    return items.empty() || is_size ? Yield() : Term{Term::Kind::set, "", items};
  });
  if (!values && scan.sees({Sense::of}) && scan.peek(1).sense == Sense::value &&
      scan.peek(2).is({Sense::element, Sense::number}))
    scan = Scan(scan.rest().subspan(3));
  return call_term("permutation", values ? Terms{subject_term(), *values} : Terms{subject_term()});
}

// "With at most two decimal places", "a three-digit number".
Yield with_digits(Scan& scan, Verb /*verb*/) {
  scan.skip({Sense::layout, Sense::have, Sense::to});
  const Yield amount = take_amount(scan);
  if (!amount || amount->parts.size() != 3 || amount->parts[1].text[0] == '>') return std::nullopt;
  const Term& count = amount->parts[2];
  if (scan.take({Sense::decimals})) return call_term("real", {subject_term(), count});
  if (!scan.take({Sense::digit}) || !scan.skip({Sense::positive, Sense::number}) || !constant_of(count))
    return std::nullopt;
  const auto power = [](const Term& exponent) { return call_term("^", {number_term(10), exponent}); };
  return conjunction(compared(">=", power(minus(count, number_term(1)))), compared("<", power(count)));
}

Yield divided(Scan& scan, Verb /*verb*/) {
  const Lexeme* word = scan.take({Sense::multiple, Sense::divisor});
  const Yield other = word != nullptr ? take_value(scan) : std::nullopt;
  if (!other) return other;
  const Terms operands{subject_term(), *other};
  return relation_term(call_term("%", word->sense == Sense::multiple ? operands : Terms{*other, operands[0]}),
                       "=", number_term(0));
}

// One word. The negations of "alike" and "padded" are what can be translated.
Yield qualified(Scan& scan, Verb verb) {
  const Term zero = number_term(0);
  const Term them = name_term("them");
  switch (scan.next().sense) {
    case Sense::positive:
      return compared(">", zero);
    case Sense::negative:
      return compared("<", zero);
    case Sense::non_negative:
      return compared(">=", zero);
    case Sense::non_positive:
      return compared("<=", zero);
    case Sense::non_zero:
      return compared("!=", zero);
    case Sense::non_empty:
      return relation_term(length_term(), ">=", number_term(1));
    case Sense::empty:
      return relation_term(length_term(), "<", number_term(1));
    case Sense::even:
      return quality_term("even");
    case Sense::odd:
      return quality_term("odd");
    case Sense::prime:
      return quality_term("prime");
    case Sense::coprime:
      return call_term("coprime", {them});
    case Sense::balanced:
      return conjunction(made_term({Term::Kind::set, "", {literal_term("("), literal_term(")")}}),
                         quality_term("balanced"));
    case Sense::binary:
      return made_term({Term::Kind::set, "", {zero, number_term(1)}});
    case Sense::leading_zeros:
      return call_term("padded", {subject_term()});
    case Sense::real:
      return call_term("typed", {subject_term()});
    case Sense::string:
      return verb.is ? Yield(call_term("text", {subject_term()})) : std::nullopt;
    case Sense::distinct:
      if (!scan.take({Sense::from})) return call_term("distinct", {them});
      return scan.sees({Sense::value}) ? Yield(compared("!=", scan.next().term)) : std::nullopt;
    case Sense::same:
    case Sense::repeats:
      if (scan.take({Sense::length})) return call_term("alike", {call_term("each", {them, length_term()})});
      if (!scan.take({Sense::character, Sense::letter})) return call_term("alike", {them});
      return call_term("alike", {{Term::Kind::set, "", {call_term("characters", {subject_term()})}}});
    case Sense::occur: {
      if (scan.take({Sense::in})) scan.skip({Sense::input, Sense::list, Sense::of, Sense::edge});
      const Yield amount = take_amount(scan);
      const bool is_once =
          amount && (*amount == compared("<=", number_term(1)) || *amount == compared("=", number_term(1)));
      if (amount == compared(">", number_term(1)) || amount == compared("=", number_term(2)))
        return call_term("alike", {them});
      return is_once ? Yield(call_term("distinct", {them})) : std::nullopt;
    }
    default:
      return std::nullopt;
  }
}

}  // namespace

Yield take_predicate(Scan& scan) {
  Verb verb;
  bool is_negated = false;
  while (const Lexeme* word = scan.take({Sense::that, Sense::is, Sense::each, Sense::all, Sense::guarantee,
                                         Sense::have, Sense::made_of, Sense::not_, Sense::permission})) {
    if (word->sense == Sense::permission && !scan.peek().is_stressed && !scan.peek(1).is_stressed)
      return std::nullopt;
    verb.is |= word->sense == Sense::is;
    verb.has_all |= verb.has && word->is({Sense::all, Sense::each});
    verb.has |= word->sense == Sense::have;
    verb.is_made |= word->sense == Sense::made_of || (word->sense == Sense::have && word->is_stressed);
    if (word->sense == Sense::not_ && scan.peek().is_within(Sense::at_most, Sense::more)) {
      scan = Scan({word, scan.left() + 1});  // it belongs to the comparison
      break;
    }
    is_negated ^= word->sense == Sense::not_;
  }
  // "No characters other than digits".
  if (is_negated && scan.attempt([](Scan& rest) {
        rest.skip({Sense::other, Sense::character});
        return rest.take({Sense::except});
      })) {
    is_negated = false;
    verb.is_made = true;
  }
  if (is_negated && verb.has && scan.sees({Sense::other}) && scan.peek(1).is({Sense::character}) &&
      scan.peek(2).ends_phrase()) {
    scan.skip({Sense::other, Sense::character});
    return name_term("true");  // an alphabet is all that is ever drawn
  }
  for (const auto rule :
       {measured, with_digits, ordered, permuted, divided, edged, bounded, chosen, composed, qualified}) {
    const Yield predicate = scan.attempt([&](Scan& rest) { return rule(rest, verb); });
    // What is said to be empty is a cell or a box, and no string.
    if (predicate == relation_term(length_term(), "<", number_term(1)) && !is_negated) break;
    if (predicate) return is_negated ? negation_of(*predicate) : predicate;
  }
  return std::nullopt;
}

}  // namespace stress::statement
