#include <algorithm>

#include "statement/claims/rules/predicates.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kLongestLegend = 12;  // in lexemes

Term character_term(char c) { return {Term::Kind::literal, {c}, {}}; }
Term character_range(char first, char last) {
  return call_term("range", {character_term(first), character_term(last)});
}

Terms characters_named(Sense sense) {
  switch (sense) {
    case Sense::lower:
      return {character_range('a', 'z')};
    case Sense::upper:
      return {character_range('A', 'Z')};
    case Sense::digit:
      return {character_range('0', '9')};
    case Sense::zeros:
      return {character_term('0')};
    case Sense::ones:
      return {character_term('1')};
    case Sense::periods:
      return {character_term('.')};
    case Sense::question_marks:
      return {character_term('?')};
    case Sense::asterisks:
      return {character_term('*')};
    case Sense::brackets:
      return {character_term('('), character_term(')')};
    case Sense::spaces:
      return {character_term(' ')};
    default:
      return {};
  }
}

// A literal, or a digit that nothing marks as one.
Yield take_character(Scan& scan) {
  const Lexeme& item = scan.next();
  const bool is_digit_alone =
      item.sense == Sense::value && is_digit(item.word[0]) &&
      (scan.peek().ends_phrase() ||
       scan.sees({Sense::and_, Sense::or_, Sense::to, Sense::inclusive, Sense::in, Sense::that}));
  if ((item.sense != Sense::literal && !is_digit_alone) || item.word.size() != 1) return std::nullopt;
  return character_term(item.word[0]);
}

// One character, or "from `a` to `f`".
Yield take_characters(Scan& scan) {
  // "A wall (`#`)".
  if (scan.sees({Sense::unknown, Sense::empty}) && scan.peek(1).is({Sense::open}) &&
      scan.peek(3).is({Sense::close})) {
    Scan inner(scan.rest().subspan(2, 1));
    scan = Scan(scan.rest().subspan(4));
    return inner.sees({Sense::literal}) ? take_character(inner) : std::nullopt;
  }
  const bool is_between = scan.sees({Sense::between});
  scan.take({Sense::from, Sense::between});
  if (const Term& term = scan.peek().term;
      term.calls("+") && term.parts.size() == 2 && term.parts[1].calls("-")) {
    const std::string ends =
        term.parts[0].text + term.parts[1].parts[0].text;  // "a-z" looks like a difference
    scan.next();
    return ends == "az" || ends == "AZ" || ends == "09" ? Yield(character_range(ends[0], ends[1]))
                                                        : std::nullopt;
  }
  const Yield first = take_character(scan);
  if (!first) return first;
  const Yield last = scan.attempt([&](Scan& rest) {
    rest.take({Sense::comma});
    if (!rest.take({is_between ? Sense::and_ : Sense::to, Sense::dash, Sense::dots}) &&
        !(is_between && rest.sees({Sense::literal})))
      return Yield();
    rest.skip({Sense::comma, Sense::or_, Sense::and_});
    const Yield end = take_character(rest);
    rest.take({Sense::inclusive});
    return end && end->text > first->text ? end : std::nullopt;
  });
  return last ? call_term("range", {*first, *last}) : first;
}

// "(a wall)", which says what a character means.
bool take_legend(Scan& scan) {
  if (!scan.take({Sense::open})) return false;
  for (std::size_t i = 0; i < kLongestLegend; ++i) {
    const Lexeme& word = scan.next();
    if (word.sense == Sense::close) return true;
    if (word.is_comparison() || word.is({Sense::relation, Sense::exactly, Sense::guarantee, Sense::once}))
      break;
  }
  return false;
}

}  // namespace

Yield take_alphabet(Scan& scan) {
  Terms items;
  std::size_t settled = 0;  // those after it are a class, which "letters `a` and `b`" goes on to narrow
  bool is_latin = false;
  const std::size_t length = scan.left();
  for (Scan rest = scan;;) {
    const Lexeme& word = rest.peek();
    const bool is_narrowed = (settled < items.size() || (items.empty() && rest.left() < length)) &&
                             word.sense == Sense::open && rest.peek(1).is({Sense::literal, Sense::from});
    if (is_narrowed) rest.next();
    if (word.sense == Sense::colon && rest.peek(2).is({Sense::is, Sense::meaning})) break;  // a legend starts
    if (rest.peek(1).is({Sense::lower, Sense::upper})) rest.take({Sense::between});
    if (const Terms named = characters_named(rest.peek().sense); !named.empty()) {
      std::ranges::copy(named, std::back_inserter(items));
      rest.next();
    } else if (const Yield listed = rest.attempt(take_characters)) {
      items.resize(settled);
      items.push_back(*listed);
      settled = items.size();
      if (is_narrowed) rest.take({Sense::close});
    } else if (rest.take({Sense::latin, Sense::letter, Sense::character})) {
      is_latin |= word.sense == Sense::latin;
    } else if (items.empty() || !rest.attempt(take_legend)) {
      if (!rest.skip({Sense::comma, Sense::and_, Sense::or_}) &&
          !rest.take({Sense::of, Sense::from, Sense::colon}))
        break;
      if (word.sense == Sense::or_) rest.take({Sense::is});
      if (!word.is({Sense::of, Sense::from, Sense::colon})) settled = items.size();
      if (items.empty() && !is_latin && word.sense != Sense::colon && word.sense != Sense::of) break;
      continue;
    }
    if (!items.empty() || is_latin) scan = rest;
  }
  const auto has_letter = [](const Term& item) {
    return any_part(item, [](const Term& part) {
      return part.is(Term::Kind::literal) && is_alphanumeric(part.text[0]) && !is_digit(part.text[0]);
    });
  };
  if (is_latin && std::ranges::none_of(items, has_letter))
    items.insert(items.end(), {character_range('a', 'z'), character_range('A', 'Z')});
  return items.empty() ? Yield() : Term{Term::Kind::set, "", items};
}

}  // namespace stress::statement
