#include "statement/claims/account.hpp"

#include <algorithm>
#include <utility>

#include "statement/claims/rules/facts.hpp"
#include "statement/claims/rules/owners.hpp"
#include "statement/claims/translation/clause.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kMostConditions = 8;
constexpr std::size_t kLongestPhrase = 30;  // in lexemes
constexpr std::size_t kLongestGift = 4;     // from "you are given" to what is given

// "x = 1" and "x is `#`", which a legend has too.
bool gives_one_value(const Term& claim) {
  if (claim.calls("each") || claim.calls("=>")) return gives_one_value(claim.parts[1]);
  return claim.is(Term::Kind::chain) && claim.parts.size() == 3 && claim.parts[1].text == "=" &&
         !claim.parts[0].calls("occurrences") && !claim.parts[0].calls("count") &&
         !claim.parts[0].calls("abs");
}

// What a story says in words is taken only if it is one of these: its comparisons are rules of play.
bool is_quality(const Term& claim) {
  return any_part(claim, [](const Term& part) {
    return part.is(Term::Kind::call) &&
           has(Words{"distinct", "permutation", "made", "is", "coprime", "occurrences", "length", "typed"},
               part.text);
  });
}

class Accountant {
 public:
  Accountant(std::size_t sentence, Document::Section section, const Lexemes& lexemes, Account start,
             Referents& referents, const Graph& graph)
      : sentence_(sentence),
        lexemes_(lexemes),
        scan_(lexemes),
        referents_(referents),
        graph_(graph),
        section_(section),
        is_story_(section == Document::Section::story),
        state_{start.voice, start.condition} {}

  Account account() && {
    if (is_story_ && !scan_.sees({Sense::pronoun})) referents_.topic.clear();
    referents_.speaks_of_tests = std::ranges::any_of(lexemes_, [](const Lexeme& word) {
      return word.is({Sense::tests, Sense::input});
    });
    if (const auto form = form_shown(lexemes_, referents_.names))
      state_.condition = call_term("kind", {*form});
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

 private:
  // What brackets set aside, and restore.
  struct State {
    Voice voice;
    Term condition;
    bool is_doubted = false;   // something unread may undo what follows
    bool is_counting = false;  // in "the number of even cells", which names and does not restrict
    std::size_t first_entry = 0;
    std::optional<Voice> resumed = {};  // after a silent clause
    bool is_subject = false;            // what is being counted starts a clause
  };

  [[nodiscard]] std::size_t at() const { return lexemes_.size() - scan_.left(); }
  [[nodiscard]] const Lexeme& before() const { return at() == 0 ? Scan({}).peek() : lexemes_[at() - 1]; }
  [[nodiscard]] bool starts_phrase() const {
    return before().ends_phrase() || before().is({Sense::and_, Sense::then, Sense::where, Sense::guarantee,
                                                  Sense::assumption, Sense::restatement, Sense::such_that});
  }
  [[nodiscard]] bool follows_claim() const { return !account_.entries.empty() && claim_end_ == at(); }

  void step() {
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

  // Reads a mark or a word that changes the voice.
  bool turn() {
    const Lexeme& word = scan_.peek();
    const bool is_rule = state_.voice == Voice::rule;
    const bool is_mentioned = !referents_.mentioned_at(sentence_, word).empty();
    if (is_mentioned && state_.voice == Voice::silent) state_.voice = Voice::naming;
    const bool goes_on = word.sense == Sense::comma ? scan_.peek(1).is({Sense::such_that})
                                                    : word.sense == Sense::and_ && before().is_quality() &&
                                                          scan_.peek(1).is_quality();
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
      state_ = {follows ? Voice::silent : Voice::rule, state_.condition, false, false,
                account_.entries.size()};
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
  [[nodiscard]] bool guarantees() const {
    if (!scan_.sees({Sense::guarantee})) return false;
    for (std::size_t i = at(); i-- > 0 && !lexemes_[i].is({Sense::and_, Sense::stop});) {
      if (lexemes_[i].sense == Sense::entailment) return false;
    }
    return section_ == Document::Section::input || section_ == Document::Section::constraints ||
           !before().is({Sense::task, Sense::if_, Sense::to, Sense::giving});
  }

  // "Assume that both play well" is no rule for the input, and neither is "assume that they are numbered".
  [[nodiscard]] bool assumes_of_input() const {
    const auto says = [&](Senses senses) {
      return std::ranges::any_of(scan_.rest(), [&](const Lexeme& word) { return word.is(senses); });
    };
    if (says({Sense::numbering}) || section_ >= Document::Section::output) return false;
    if (!is_story_) return true;
    // "Assume that there are $k$ towers" only names their number, and "infinitely many" sets it free.
    Scan rest(scan_.rest().subspan(1));
    rest.take({Sense::that});
    if (rest.take({Sense::exists}) && (rest.sees({Sense::permission}) ||
                                       (rest.sees({Sense::value}) && !referents_.knows(rest.peek().term))))
      return false;
    if (says({Sense::reach}) && says({Sense::each, Sense::permission})) return true;
    return says({Sense::input, Sense::exists, Sense::no_two, Sense::distinct, Sense::connected, Sense::tree,
                 Sense::at_most, Sense::more}) &&
           !says({Sense::if_, Sense::task});
  }

  // "Cities may coincide", but not "only the first may be 0" or "no two can be equal".
  [[nodiscard]] bool lifts_rule() const {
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

  [[nodiscard]] bool restates() const {
    return is_story_ ? state_.voice == Voice::story : !account_.entries.empty() && claim_end_ + 2 >= at();
  }

  // In a rule: "where $|S|$ is the length of $S$".
  [[nodiscard]] bool glosses() const {
    const bool names = scan_.peek(1).sense == Sense::meaning ||
                       (scan_.peek(1).sense == Sense::is && scan_.peek(2).is_definite);
    const bool is_enclosed = before().is({Sense::where, Sense::open}) ||
                             !referents_.knows(scan_.peek().term) || scan_.peek().term.calls("abs");
    return (scan_.sees({Sense::value}) && names && is_enclosed && !constant_of(scan_.peek().term)) ||
           (scan_.sees({Sense::dash}) && follows_claim());
  }

  bool read_graph() {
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

  bool read_condition() {
    const std::size_t start = at();
    const bool trails = follows_claim() || (!account_.entries.empty() && before().sense == Sense::comma &&
                                            claim_end_ + 1 == at());
    Yield condition = state_.voice == Voice::story ? std::nullopt : scan_.attempt(take_scope);
    if (!condition && scan_.take({Sense::if_})) {
      condition = scan_.attempt([&](Scan& rest) { return take_premise(rest); });
      if (!condition) {
        doubt_condition(start, trails);
        return true;
      }
      if (state_.voice == Voice::naming) state_.voice = Voice::legend;
    }
    if (!condition) return false;
    if (is_range(*condition)) {
      ranges_.push_back(*condition);
    } else if (trails) {
      for (std::size_t i = state_.first_entry; i < account_.entries.size(); ++i)
        account_.entries[i].claim = under(*condition, account_.entries[i].claim);
    } else if (++conditions_ <= kMostConditions) {
      state_.condition = state_.voice == Voice::rule ? conjunction(state_.condition, *condition) : *condition;
    } else {
      leave_unread(start);
    }
    if (trails) claim_end_ = at();
    return true;
  }

  // What follows "if".
  Yield take_premise(Scan& scan) {
    Yield all;
    for (std::size_t i = 0; i < kMostConditions && (i == 0 || scan.take({Sense::and_})); ++i) {
      Yield fact = scan.attempt(take_typed_query);
      if (!fact) fact = take_fact(scan, referents_);
      if (!fact) return fact;
      // "If $t = 2$", where the layout has forms in place of t.
      if (gives_one_value(*fact) && fact->is(Term::Kind::chain) && !referents_.knows(fact->parts[0]) &&
          has(referents_.names.form_labels, fact->parts[2].text))
        fact = call_term("kind", {fact->parts[2]});
      all = all ? conjunction(*all, *fact) : fact;
    }
    return scan.peek().ends_phrase() || scan.sees({Sense::then, Sense::relation, Sense::number})
               ? all
               : std::nullopt;
  }

  // A condition that cannot be read takes back what it follows. Only a legend comes to no harm by that.
  void doubt_condition(std::size_t start, bool trails) {
    const bool was_legend = trails && gives_one_value(account_.entries.back().claim);
    if (trails && was_legend) account_.entries.pop_back();
    if (state_.voice == Voice::rule || (trails && !was_legend)) return leave_unread(start);
    state_.voice = Voice::legend;
    state_.condition = name_term("true");
  }

  [[nodiscard]] bool is_range(const Term& relation) const {
    if (relation.calls("and"))
      return std::ranges::all_of(relation.parts, [&](const Term& part) { return is_range(part); });
    if (!relation.is(Term::Kind::chain)) return false;
    const Terms links = links_of(relation);
    return std::ranges::all_of(links,
                               [&](const Term& link) { return is_about_indices(referents_.names, link); });
  }

  bool read_fact() {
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
  [[nodiscard]] bool bounds_input(const Term& relation) const {
    return std::ranges::any_of(referents_.groups(),
                               [&](const Referents::Group& group) {
                                 return group.mention && group.mention->sentence == sentence_;
                               }) &&
           !gives_one_value(relation);
  }

  [[nodiscard]] bool is_legend(const Term& fact, bool is_enclosed) const {
    if (scan_.sees({Sense::meaning}) || (scan_.sees({Sense::is}) && scan_.peek(1).is({Sense::permission})))
      return true;
    if (!gives_one_value(fact)) return false;
    if (!referents_.knows(fact) && fact.is(Term::Kind::chain)) return true;  // it names something
    if (state_.voice == Voice::legend)
      return state_.condition == name_term("true") || !scan_.peek().ends_phrase();
    return !(is_enclosed || scan_.peek().ends_phrase() || scan_.sees({Sense::if_, Sense::for_, Sense::and_}));
  }

  // "Distinct", "of length $n$", "between 1 and 9", beside the values that they are said of.
  bool read_loose_predicate() {
    if (state_.voice == Voice::silent || (state_.is_counting && !scan_.sees({Sense::permutation})))
      return false;
    const std::size_t start = at();
    Scan rest = scan_;
    const Yield predicate = take_predicate(rest);
    if (!predicate || gives_one_value(*predicate) != any_part(*predicate, [&](const Term& part) {
                        return gives_one_value(*predicate) && part.calls("length");
                      }))
      return false;
    if (state_.voice == Voice::story &&
        (!(is_giving_ || scan_.sees({Sense::have})) || !is_quality(*predicate)))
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

  // "You are given an alternating matrix", "a lucky number $n$": a word that the lexicon lacks may be a
  // quality too.
  [[nodiscard]] bool qualifies_input(bool is_gift) const {
    const Lexeme& noun = scan_.peek(1);
    if (state_.voice == Voice::naming) {
      return scan_.peek().is_indefinite && noun.is({Sense::number, Sense::string, Sense::list}) &&
             !referents_.mentioned_at(sentence_, scan_.peek(2)).empty();
    }
    return state_.voice == Voice::story && is_gift && lexemes_[gift_].sense == Sense::giving &&
           (gift_ + 1 == at() || before().sense == Sense::value) &&
           noun.is({Sense::grid, Sense::list, Sense::string, Sense::graph});
  }

  void pass_over() {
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
        (measures ||
         word.is({Sense::amount, Sense::numbering, Sense::task, Sense::definition, Sense::sum}))) {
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

  [[nodiscard]] bool has_structure() const {
    return !referents_.all(is_repeated).empty() || !referents_.all(is_string).empty();
  }

  static Term under(const Term& condition, const Term& claim) {
    return condition == name_term("true") ? claim : call_term("=>", {condition, claim});
  }

  void enter(const Term& claim, std::size_t start, bool is_conditional) {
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

  void leave_unread(std::size_t start) {
    const std::size_t end = std::max(start + 1, at());
    account_.unread.push_back({sentence_, lexemes_[start].begin, lexemes_[end - 1].end});
  }

  std::size_t sentence_;
  const Lexemes& lexemes_;
  Scan scan_;
  Referents& referents_;
  const Graph& graph_;
  Document::Section section_;
  bool is_story_;
  State state_;
  std::vector<State> outer_;
  Terms ranges_;  // of indices, wherever in the sentence they stand
  std::size_t claim_end_ = 0;
  std::size_t conditions_ = 0;
  bool is_giving_ = false;  // a story has presented something
  std::size_t gift_ = 0;    // where
  Account account_;
};

}  // namespace

Account account_for(std::size_t sentence, Document::Section section, const Lexemes& lexemes, Account start,
                    Referents& referents, const Graph& graph) {
  return Accountant(sentence, section, lexemes, std::move(start), referents, graph).account();
}

}  // namespace stress::statement
