#include <algorithm>

#include "statement/claims/account/accountant.hpp"
#include "statement/claims/rules/owners.hpp"

namespace stress::statement {
namespace {

// What a story says in words is taken only if it is one of these: its comparisons are rules of play.
bool is_quality(const Term& claim) {
  return any_part(claim, [](const Term& part) {
    return part.is(Term::Kind::call) &&
           has(Words{"distinct", "permutation", "made", "is", "coprime", "occurrences", "length", "typed"},
               part.text);
  });
}

}  // namespace

bool Accountant::read_graph() {
  const std::size_t start = at();
  auto shapes = starts_phrase() && graph_.is_spoken_of ? scan_.attempt(take_described_shape) : std::nullopt;
  const bool is_described = shapes.has_value();
  if (!shapes) shapes = scan_.attempt([&](Scan& rest) { return take_shapes(rest, referents_); });
  if (!shapes) return false;
  if (is_described && graph_.lists.empty() && !is_story_ && !graph_.has_parents) {
    scan_ = Scan(std::span(lexemes_).subspan(start));
    return false;
  }
  // What a story has not just presented may be any graph, such as the answer.
  const auto said = std::span(lexemes_).subspan(start, at() - start);
  const bool is_presented = state_.voice != Voice::story || is_described || is_giving_ ||
                            std::ranges::any_of(said, [](const Lexeme& word) {
                              return word.is({Sense::have, Sense::exists, Sense::is, Sense::not_});
                            });
  for (const std::string& shape : *shapes) {
    if (!is_presented && shape != "a tree") continue;
    if (const Yield claim = graph_.claim(shape, state_.voice == Voice::rule)) {
      if (!state_.is_doubted) enter(*claim, start, false);
    } else if (state_.voice == Voice::rule || (graph_.is_spoken_of && is_presented)) {
      leave_unread(start);
    }
  }
  return true;
}

bool Accountant::read_fact() {
  const std::size_t start = at();
  const bool is_formula = scan_.sees({Sense::relation});
  const bool is_enclosed = before().is({Sense::open, Sense::where}) || !outer_.empty();
  if (state_.voice == Voice::silent && (!is_formula || !is_enclosed || !bounds_input(scan_.peek().term)))
    return false;
  // Elsewhere in a description, a name is a count or an object.
  if (!is_formula && state_.voice != Voice::rule && (state_.is_counting || !starts_phrase())) return false;
  const Scan from = scan_;
  const Yield fact = scan_.attempt([&](Scan& rest) { return take_fact(rest, referents_); });
  if (!fact) return false;
  if (is_formula && is_range(*fact)) {
    ranges_.push_back(*fact);
    if (claim_end_ == start) claim_end_ = at();
  } else if (state_.voice == Voice::story) {
    const bool is_of_input = is_formula
                                 ? !gives_one_value(fact->calls("and") ? fact->parts[0] : *fact) &&
                                       referents_.knows(*fact) && is_enclosed
                                 : is_quality(*fact) && !gives_one_value(*fact) && referents_.knows(*fact);
    const auto said = from.rest().first(at() - start);
    // The lengths of roads are no lengths of strings.
    if (fact->calls("each") && fact->parts[0].parts == referents_.edges && fact->parts[1].calls("alike") &&
        said.back().sense == Sense::length)
      return true;
    if (std::ranges::count(said, Sense::guarantee, &Lexeme::sense) > 0) state_.voice = Voice::rule;
    if (is_of_input || state_.voice == Voice::rule) return enter(*fact, start, true), true;
    if (!is_formula) return scan_ = from, false;
  } else if (state_.voice == Voice::rule || !is_legend(*fact, is_formula && is_enclosed)) {
    if (scan_.sees({Sense::or_}) || state_.is_doubted) {
      leave_unread(start);
    } else {
      enter(*fact, start, true);
    }
  }
  return true;
}

// Whether a bound in brackets, in a clause that otherwise says nothing, is of a value that is read.
bool Accountant::bounds_input(const Term& relation) const {
  return std::ranges::any_of(referents_.groups(),
                             [&](const Referents::Group& group) {
                               return group.mention && group.mention->sentence == sentence_;
                             }) &&
         !gives_one_value(relation);
}

bool Accountant::is_legend(const Term& fact, bool is_enclosed) const {
  if (scan_.sees({Sense::meaning}) || (scan_.sees({Sense::is}) && scan_.peek(1).is({Sense::permission})))
    return true;
  if (!gives_one_value(fact)) return false;
  if (!referents_.knows(fact) && fact.is(Term::Kind::chain)) return true;  // it names something
  if (state_.voice == Voice::legend)
    return state_.condition == name_term("true") || !scan_.peek().ends_phrase();
  return !(is_enclosed || scan_.peek().ends_phrase() || scan_.sees({Sense::if_, Sense::for_, Sense::and_}));
}

// "Distinct", "of length $n$", "between 1 and 9", beside the values that they are said of.
bool Accountant::read_loose_predicate() {
  if (state_.voice == Voice::silent || (state_.is_counting && !scan_.sees({Sense::permutation})))
    return false;
  const std::size_t start = at();
  Scan rest = scan_;
  const Yield predicate = take_predicate(rest);
  if (!predicate || gives_one_value(*predicate) != any_part(*predicate, [&](const Term& part) {
                      return gives_one_value(*predicate) && part.calls("length");
                    }))
    return false;
  if (state_.voice == Voice::story && (!(is_giving_ || scan_.sees({Sense::have})) || !is_quality(*predicate)))
    return false;
  const bool goes_on = follows_claim() || (before().is({Sense::and_, Sense::comma}) &&
                                           claim_end_ + 1 == start && !account_.entries.empty());
  if (state_.voice == Voice::rule && !goes_on) return false;
  const Setting setting{sentence_, std::span(lexemes_).first(start), scan_, rest, is_story_, goes_on};
  const std::optional<Terms> owners = owners_of(*predicate, setting, referents_);
  if (!owners) return false;
  scan_ = rest;
  if (state_.is_doubted) {
    leave_unread(start);
  } else if (!owners->empty()) {
    enter(for_each(*owners, *predicate), start, true);
  }
  return true;
}

}  // namespace stress::statement
