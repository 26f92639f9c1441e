#include "statement/claims/rules/amounts.hpp"

namespace stress::statement {
namespace {

std::string relation_of(Sense comparison) {
  const Words relations{"<=", ">=", "<", ">", "=", "<=", ">=", "<", ">"};
  return relations[static_cast<int>(comparison) - static_cast<int>(Sense::at_most)];
}

Term interval_term(const Term& low, const Term& high) {
  return {Term::Kind::chain, "", {low, literal_term("<="), subject_term(), literal_term("<="), high}};
}

Yield take_interval(Scan& scan) {
  scan.take({Sense::in});
  const bool is_marked = scan.take({Sense::range}) != nullptr;
  if (!scan.take({Sense::between, Sense::from, Sense::of}) && !is_marked) return std::nullopt;
  const Yield low = take_value(scan);
  if (low && is_marked && low->is(Term::Kind::set) && low->parts.size() == 3 &&
      low->parts[1].is(Term::Kind::dots))
    return interval_term(low->parts[0], low->parts[2]);
  const Yield high = low && scan.take({Sense::and_, Sense::to}) ? take_operand(scan) : std::nullopt;
  if (!high) return high;
  scan.take({Sense::inclusive});
  return interval_term(*low, *high);
}

Yield take_comparison(Scan& scan) {
  const bool is_negated = scan.take({Sense::not_}) != nullptr;
  const Lexeme* word = scan.peek().is_within(Sense::at_most, Sense::more) ? &scan.next() : nullptr;
  const Yield value = take_operand(scan);
  if (word == nullptr && scan.peek().is_within(Sense::at_most_after, Sense::more_after)) word = &scan.next();
  if (word == nullptr || !value) return std::nullopt;
  const Term comparison = compared(relation_of(word->sense), *value);
  return is_negated ? negation_of(comparison) : comparison;
}

}  // namespace

Yield take_value(Scan& scan) {
  const Lexeme* value = scan.take({Sense::value});
  return value != nullptr && !value->term.is(Term::Kind::list) ? Yield(value->term) : std::nullopt;
}

Yield take_operand(Scan& scan) {
  if (!scan.take({Sense::length}) && !(scan.peek(1).sense == Sense::of && scan.take({Sense::that})))
    return take_value(scan);
  scan.skip({Sense::of, Sense::string});
  const Yield string = take_value(scan);
  return string ? call_term("length", {*string}) : string;
}

Yield take_limit(Scan& scan) {
  if (const Yield interval = scan.attempt(take_interval)) return interval;
  const Yield first = scan.attempt(take_comparison);
  const Yield second = scan.attempt([&](Scan& rest) {
    rest.skip({Sense::and_, Sense::comma});
    return first ? take_comparison(rest) : std::nullopt;
  });
  return second ? conjunction(*first, *second) : first;
}

Yield take_amount(Scan& scan) {
  Yield amount = scan.attempt(take_limit);
  if (!amount) {
    const bool is_negated = scan.take({Sense::not_}) != nullptr;
    const std::string relation = scan.peek().is_comparison() ? relation_of(scan.next().sense) : "=";
    scan.take({Sense::exactly});
    const Lexeme* word = scan.take({Sense::once, Sense::twice});
    const Yield value = word != nullptr ? number_term(word->sense == Sense::once ? 1 : 2) : take_value(scan);
    if (value) amount = is_negated ? negation_of(compared(relation, *value)) : compared(relation, *value);
  }
  if (amount) scan.take({Sense::times});
  return amount;
}

}  // namespace stress::statement
