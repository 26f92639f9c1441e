#include <algorithm>
#include <utility>

#include "statement/claims/account/accountant.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kLongestPhrase = 30;  // in lexemes

}  // namespace

// Reads a mark or a word that changes the voice.
bool Accountant::turn() {
  const Lexeme& word = scan_.peek();
  const bool is_rule = state_.voice == Voice::rule;
  const bool is_mentioned = !referents_.mentioned_at(sentence_, word).empty();
  if (is_mentioned && state_.voice == Voice::silent) state_.voice = Voice::naming;
  const bool goes_on = word.sense == Sense::comma
                           ? scan_.peek(1).is({Sense::such_that})
                           : word.sense == Sense::and_ && before().is_quality() && scan_.peek(1).is_quality();
  if (!goes_on && (word.ends_phrase() || is_mentioned || word.is({Sense::and_, Sense::where, Sense::line})))
    state_.is_counting = false;
  // In "the number of walls is even" the count is a subject.
  if (word.sense == Sense::that) state_.is_subject = false;
  if (state_.is_subject && word.is({Sense::is, Sense::not_, Sense::more})) state_.is_counting = false;
  if (state_.resumed &&
      (word.sense == Sense::stop || (word.sense == Sense::and_ && before().sense == Sense::comma)))
    state_.voice = *std::exchange(state_.resumed, std::nullopt);
  if (word.sense == Sense::open) {
    outer_.push_back(state_);
    state_.first_entry = account_.entries.size();
    state_.is_doubted = false;
  } else if (word.sense == Sense::close && !outer_.empty()) {
    state_ = outer_.back();
    outer_.pop_back();
  } else if (word.is({Sense::stop, Sense::otherwise}) && !is_rule) {
    if (word.sense == Sense::otherwise) state_.condition = name_term("true");
    state_.first_entry = account_.entries.size();
  } else if (guarantees() || (word.sense == Sense::assumption && assumes_of_input())) {
    const bool follows = scan_.peek(1).sense == Sense::proof;
    state_ = {follows ? Voice::silent : Voice::rule, state_.condition, false, false, account_.entries.size()};
  } else if (word.is({Sense::assumption, Sense::proof, Sense::entailment}) || lifts_rule() ||
             (word.sense == Sense::restatement && restates())) {
    if (state_.voice != Voice::silent && word.sense != Sense::restatement) state_.resumed = state_.voice;
    state_.voice = Voice::silent;
  } else if (state_.voice == Voice::story &&
             word.is({Sense::task, Sense::definition, Sense::if_, Sense::such_that})) {
    state_.voice = Voice::silent;
  } else if (is_rule && glosses()) {
    state_.voice = Voice::naming;
  } else {
    return false;
  }
  const bool continues_claim = follows_claim() && word.is({Sense::open, Sense::close});
  scan_.next();
  if (continues_claim) claim_end_ = at();
  return true;
}

// "Find whether it is guaranteed" and "in order to guarantee" promise nothing.
bool Accountant::guarantees() const {
  if (!scan_.sees({Sense::guarantee})) return false;
  for (std::size_t i = at(); i-- > 0 && !lexemes_[i].is({Sense::and_, Sense::stop});) {
    if (lexemes_[i].sense == Sense::entailment) return false;
  }
  return section_ == Document::Section::input || section_ == Document::Section::constraints ||
         !before().is({Sense::task, Sense::if_, Sense::to, Sense::giving});
}

// "Assume that both play well" is no rule for the input, and neither is "assume that they are numbered".
bool Accountant::assumes_of_input() const {
  const auto says = [&](Senses senses) {
    return std::ranges::any_of(scan_.rest(), [&](const Lexeme& word) { return word.is(senses); });
  };
  if (says({Sense::numbering}) || section_ >= Document::Section::output) return false;
  if (!is_story_) return true;
  // "Assume that there are $k$ towers" only names their number, and "infinitely many" sets it free.
  Scan rest(scan_.rest().subspan(1));
  rest.take({Sense::that});
  if (rest.take({Sense::exists}) &&
      (rest.sees({Sense::permission}) || (rest.sees({Sense::value}) && !referents_.knows(rest.peek().term))))
    return false;
  if (says({Sense::reach}) && says({Sense::each, Sense::permission})) return true;
  return says({Sense::input, Sense::exists, Sense::no_two, Sense::distinct, Sense::connected, Sense::tree,
               Sense::at_most, Sense::more}) &&
         !says({Sense::if_, Sense::task});
}

// "Cities may coincide", but not "only the first may be 0" or "no two can be equal".
bool Accountant::lifts_rule() const {
  if (state_.is_doubted || state_.is_counting) return false;
  if (state_.voice == Voice::story || state_.voice == Voice::silent) return scan_.sees({Sense::permission});
  if (state_.voice == Voice::rule ? !scan_.sees({Sense::permission}) || !account_.unread.empty()
                                  : !starts_phrase() && !scan_.sees({Sense::permission}))
    return false;
  bool is_permitted = false;
  for (const Lexeme& word : scan_.rest().first(std::min(scan_.left(), kLongestPhrase))) {
    if (word.ends_phrase() || word.is({Sense::and_, Sense::that, Sense::where})) break;
    if (word.is_stressed || word.is({Sense::at_most, Sense::reach, Sense::guarantee, Sense::except}))
      return false;
    if (!is_permitted &&
        (word.is({Sense::not_, Sense::no_two}) || !referents_.mentioned_at(sentence_, word).empty()))
      return false;
    is_permitted |= word.sense == Sense::permission;
  }
  return is_permitted;
}

bool Accountant::restates() const {
  return is_story_ ? state_.voice == Voice::story : !account_.entries.empty() && claim_end_ + 2 >= at();
}

// In a rule: "where $|S|$ is the length of $S$".
bool Accountant::glosses() const {
  const bool names = scan_.peek(1).sense == Sense::meaning ||
                     (scan_.peek(1).sense == Sense::is && scan_.peek(2).is_definite);
  const bool is_enclosed = before().is({Sense::where, Sense::open}) || !referents_.knows(scan_.peek().term) ||
                           scan_.peek().term.calls("abs");
  return (scan_.sees({Sense::value}) && names && is_enclosed && !constant_of(scan_.peek().term)) ||
         (scan_.sees({Sense::dash}) && follows_claim());
}

}  // namespace stress::statement
