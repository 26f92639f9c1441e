#include "statement/claims/account/account.hpp"

#include <algorithm>
#include <utility>

#include "statement/claims/account/accountant.hpp"
#include "statement/claims/translation/clause.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kLongestGift = 4;  // from "you are given" to what is given

}  // namespace

bool gives_one_value(const Term& claim) {
  if (claim.calls("each") || claim.calls("=>")) return gives_one_value(claim.parts[1]);
  return claim.is(Term::Kind::chain) && claim.parts.size() == 3 && claim.parts[1].text == "=" &&
         !claim.parts[0].calls("occurrences") && !claim.parts[0].calls("count") &&
         !claim.parts[0].calls("abs");
}

Account Accountant::account() && {
  if (is_story_ && !scan_.sees({Sense::pronoun})) referents_.topic.clear();
  referents_.speaks_of_tests = std::ranges::any_of(lexemes_, [](const Lexeme& word) {
    return word.is({Sense::tests, Sense::input});
  });
  if (const auto form = form_shown(lexemes_, referents_.names)) state_.condition = call_term("kind", {*form});
  while (scan_.left() > 0) step();
  for (Account::Entry& entry : account_.entries) {
    for (const Term& range : ranges_) {
      const bool numbers_it = any_part(range, [&](const Term& part) {
        return is_about_indices(referents_.names, part) && part.is_bare_name() &&
               mentions(entry.claim, part.text);
      });
      if (numbers_it) entry.claim = call_term("=>", {range, entry.claim});
    }
  }
  account_.voice = state_.voice;
  account_.condition = state_.condition;
  for (const Term& range : ranges_) account_.condition = conjunction(account_.condition, range);
  return std::move(account_);
}

void Accountant::step() {
  const std::size_t start = at();
  referents_.move_to(sentence_, scan_.peek().begin);
  if (!turn() && !(state_.voice != Voice::silent && (read_graph() || read_condition())) && !read_fact() &&
      !read_loose_predicate())
    pass_over();
  for (std::size_t i = start; i < at(); ++i) {
    if (Terms mentioned = referents_.mentioned_at(sentence_, lexemes_[i]); !mentioned.empty())
      referents_.topic = std::move(mentioned);
  }
}

bool Accountant::starts_phrase() const {
  return before().ends_phrase() || before().is({Sense::and_, Sense::then, Sense::where, Sense::guarantee,
                                                Sense::assumption, Sense::restatement, Sense::such_that});
}

// "You are given an alternating matrix", "a lucky number $n$": a word that the lexicon lacks may be a
// quality too.
bool Accountant::qualifies_input(bool is_gift) const {
  const Lexeme& noun = scan_.peek(1);
  if (state_.voice == Voice::naming) {
    return scan_.peek().is_indefinite && noun.is({Sense::number, Sense::string, Sense::list}) &&
           !referents_.mentioned_at(sentence_, scan_.peek(2)).empty();
  }
  return state_.voice == Voice::story && is_gift && lexemes_[gift_].sense == Sense::giving &&
         (gift_ + 1 == at() || before().sense == Sense::value) &&
         noun.is({Sense::grid, Sense::list, Sense::string, Sense::graph});
}

void Accountant::pass_over() {
  const Lexeme& word = scan_.peek();
  if (word.is({Sense::giving, Sense::have, Sense::exists, Sense::layout, Sense::made_of}) ||
      (starts_phrase() && word.is({Sense::all, Sense::no_two}))) {
    is_giving_ = true;
    gift_ = at();
  }
  const bool is_gift = is_giving_ && at() <= gift_ + kLongestGift && has_structure();
  const bool is_idle = state_.is_counting || (state_.voice == Voice::story && !is_gift);
  const bool is_adjective = word.sense == Sense::unknown && qualifies_input(is_gift);
  if (!is_idle && (is_adjective || may_restrict(scan_, state_.voice, starts_phrase(), referents_))) {
    leave_unread(at());
    state_.is_doubted |=
        word.is({Sense::not_, Sense::or_, Sense::except, Sense::exists, Sense::otherwise, Sense::for_});
  }
  if (state_.voice == Voice::story && word.sense == Sense::value && !constant_of(word.term)) {
    const Variable* variable = referents_.variable_in(word.term);
    if (variable == nullptr || is_repeated(*variable) || variable->is_text) {
      if (variable == nullptr || before().sense != Sense::and_ || at() < 2 ||
          lexemes_[at() - 2].sense != Sense::value)
        referents_.topic.clear();
      if (variable != nullptr) referents_.topic.push_back(element_term(*variable));
    }
  }
  // "The length of the permutation" names a value too.
  const bool measures = state_.voice == Voice::naming && word.sense == Sense::length && word.is_definite &&
                        scan_.peek(1).is({Sense::of}) &&
                        (scan_.peek(2).is_noun() || scan_.peek(2).is({Sense::unknown, Sense::permutation}));
  if (state_.voice != Voice::rule && !state_.is_counting &&
      (measures || word.is({Sense::amount, Sense::numbering, Sense::task, Sense::definition, Sense::sum}))) {
    state_.is_counting = true;
    state_.is_subject =
        !is_story_ &&
        (at() == 0 || before().is({Sense::and_, Sense::comma, Sense::stop, Sense::open, Sense::where}));
  }
  // "`.` or `#`, denoting a cell that is not attacked".
  if (state_.voice == Voice::naming && word.sense == Sense::meaning &&
      (std::ranges::count(std::span(lexemes_).first(at()), Sense::literal, &Lexeme::sense) > 1 ||
       gives_one_value(before().term)))
    state_.voice = Voice::legend;
  const bool continues_claim = follows_claim() && word.is({Sense::number, Sense::string, Sense::inclusive});
  scan_.next();
  if (continues_claim) claim_end_ = at();
}

bool Accountant::has_structure() const {
  return !referents_.all(is_repeated).empty() || !referents_.all(is_string).empty();
}

Term Accountant::under(const Term& condition, const Term& claim) {
  return condition == name_term("true") ? claim : call_term("=>", {condition, claim});
}

void Accountant::enter(const Term& claim, std::size_t start, bool is_conditional) {
  // A graph with a loop is not simple, and may still have to be free of repeated edges.
  const bool is_tentative =
      (state_.voice == Voice::story || state_.is_counting) && !any_part(claim, [](const Term& part) {
        return part.calls("graph") && part.parts[0].text != "a tree";
      });
  account_.entries.push_back({is_conditional ? under(state_.condition, claim) : claim,
                              {sentence_, lexemes_[start].begin, before().end},
                              is_tentative});
  claim_end_ = at();
}

void Accountant::leave_unread(std::size_t start) {
  const std::size_t end = std::max(start + 1, at());
  account_.unread.push_back({sentence_, lexemes_[start].begin, lexemes_[end - 1].end});
}

Account account_for(std::size_t sentence, Document::Section section, const Lexemes& lexemes, Account start,
                    Referents& referents, const Graph& graph) {
  return Accountant(sentence, section, lexemes, std::move(start), referents, graph).account();
}

}  // namespace stress::statement
