#include "statement/claims/proximity.hpp"

#include <algorithm>
#include <utility>

namespace stress::statement {
namespace {

constexpr std::size_t kLongestParticle = 3;  // in characters, with a unit: "500 g 이하"

// Without the unknown words that are short enough to be particles or units, and with "100 만" as one number.
Lexemes condensed(const Lexemes& lexemes) {
  Lexemes kept;
  std::size_t unknown = 0;
  for (const Lexeme& word : lexemes) {
    const bool follows_number = unknown == 0 && !kept.empty() && constant_of(kept.back().term);
    unknown = word.sense == Sense::unknown ? unknown + 1 : 0;
    if (word.is({Sense::ten_thousand, Sense::hundred_million})) {
      const Term factor = number_term(word.sense == Sense::ten_thousand ? 10'000 : 100'000'000);
      if (follows_number) kept.back().term = call_term("*", {kept.back().term, factor});
    } else if (word.sense == Sense::both_cases) {
      for (const Sense sense : {Sense::lower, Sense::upper}) kept.emplace_back(word).sense = sense;
    } else if (unknown == 0 || unknown == kLongestParticle + 1) {
      kept.push_back(word);
    }
  }
  return kept;
}

// "At most 9" in either order, "1 to 9", "a multiple of 9", "length 9". The nouns that it counts stay.
Yield take_bound(Scan& scan, Lexemes& nouns) {
  const Lexeme* lead = scan.take({Sense::at_most, Sense::at_least, Sense::less, Sense::more, Sense::length});
  const Lexeme* value = scan.take({Sense::value});
  if (value == nullptr || value->term.is(Term::Kind::list) || scan.sees({Sense::unit})) return std::nullopt;
  const Lexeme* noun = scan.take({Sense::counter, Sense::letter});
  const Lexeme* word = scan.peek().is_within(Sense::at_most_after, Sense::more_after) ? &scan.next() : lead;
  const Term it = subject_term();
  Yield bound;
  if (scan.take({Sense::multiple_after})) {
    bound = relation_term(call_term("%", {it, value->term}), "=", number_term(0));
  } else if (scan.sees({Sense::to}) && scan.peek(1).sense == Sense::value && constant_of(value->term)) {
    scan.next();
    bound = conjunction(relation_term(it, ">=", value->term), relation_term(it, "<=", scan.next().term));
  } else if (word != nullptr && word->sense == Sense::length) {
    bound = relation_term(it, "=", value->term);
  } else if (word != nullptr) {
    const Lexemes plain = word == lead ? Lexemes{*word, *value} : Lexemes{*value, *word};
    Scan comparison(plain);
    bound = take_limit(comparison);
  }
  for (const Lexeme* kept : {lead, noun}) {
    if (bound && kept != nullptr) nouns.push_back(*kept);
  }
  return bound;
}

bool has_relation(const Term& claim, std::string_view relation) {
  return any_part(claim, [&](const Term& part) {
    return part.is(Term::Kind::literal) && part.text.starts_with(relation);
  });
}

Terms elements_of(const std::vector<const Variable*>& variables) {
  Terms terms;
  for (const Variable* variable : variables) terms.push_back(element_term(*variable));
  return terms;
}

}  // namespace

bool ProximityReader::Remark::says(Senses senses) const {
  return std::ranges::any_of(words, [&](const Lexeme& word) { return word.is(senses); });
}

bool ProximityReader::Remark::says_something() const {
  return !limits.empty() || std::ranges::any_of(words, [](const Lexeme& word) {
    return word.is_within(Sense::lower, Sense::other_quality);
  });
}

ProximityReader::ProximityReader(const Sentences& sentences, const std::vector<Lexemes>& lexemes,
                                 Referents& referents, const Graph& graph)
    : lexemes_(lexemes), referents_(referents), graph_(graph) {
  std::vector<Passage> lines;
  for (std::size_t at = 0; at < sentences.size(); ++at) {
    const bool is_on_input = sentences[at].section == Document::Section::input;
    bool awaits_line = is_on_input;
    for (const Lexeme& word : lexemes[at]) {
      if (word.sense == Sense::line && std::exchange(awaits_line, false))
        lines.push_back({at, word.begin, word.end});
      awaits_line |= is_on_input && word.is({Sense::giving, Sense::comma});
      // The last operand of "1 <= x <= n" is only a bound.
      const Terms& operands = word.term.parts;
      for (std::size_t i = 0; word.sense == Sense::relation && i + 1 < operands.size(); ++i) {
        for (const Term& name : operands[i].is(Term::Kind::list) ? operands[i].parts : Terms{operands[i]})
          if (has_relation(word.term, "<")) bounded_.insert(referents.variable_in(name));
      }
    }
  }
  // A value that nothing mentions stands on the next line that is spoken of.
  Passage place;
  for (const Variable& variable : referents.names.variables) {
    const auto next = std::ranges::upper_bound(lines, place);
    if (!variable.shares_line && next != lines.end()) place = *next;
    places_.push_back(place = variable.mention.value_or(place));
  }
}

Account ProximityReader::read(std::size_t sentence) {
  const Lexemes words = condensed(lexemes_[sentence]);
  passage_ = {sentence, 0, 0};
  remark_ = {};
  is_whole_ = std::ranges::count(lexemes_[sentence], Sense::unknown, &Lexeme::sense) == 0;
  for (Scan scan(words); scan.left() > 0;) {
    if (const Yield bound = scan.attempt([&](Scan& rest) { return take_bound(rest, remark_.words); })) {
      if (referents_.knows(substituted(*bound, "it", number_term(0)))) {
        remark_.limits.push_back(*bound);
      } else {
        is_whole_ = false;
      }
      continue;
    }
    const Lexeme& word = scan.next();
    const bool is_counted = scan.sees({Sense::counter, Sense::unit, Sense::line}) || counts_list(word);
    if (word.sense == Sense::value && !is_counted && referents_.variable_in(word.term) != nullptr) {
      take_name(word);
    } else if (word.is({Sense::line, Sense::giving, Sense::meaning, Sense::stop})) {
      end_remark(word.begin);
    } else if (word.sense == Sense::comma && remark_.says({Sense::not_, Sense::permission})) {
      const Variables named = remark_.named;
      end_remark(word.begin);
      remark_.named = named;
    } else if (word.sense == Sense::topic && remark_.says_something() && !remark_.words.empty() &&
               remark_.says({Sense::comma})) {
      // The words since the last comma are the next subject.
      const auto comma =
          std::ranges::find(remark_.words.rbegin(), remark_.words.rend(), Sense::comma, &Lexeme::sense);
      Lexemes subject(comma.base(), remark_.words.end());
      if (std::ranges::any_of(subject, &Lexeme::is_comparison) || word.begin == (&word - 1)->end) continue;
      remark_.words.erase(comma.base(), remark_.words.end());
      end_remark(remark_.words.back().begin);
      remark_.words = std::move(subject);
    } else {
      is_whole_ &= !word.is_comparison() && !(word.sense == Sense::value && !is_counted);
      remark_.words.push_back(word);
    }
  }
  const std::size_t end = words.empty() ? 0 : lexemes_[sentence].back().end;
  end_remark(end);
  if (!is_whole_) account_.unread.push_back({sentence, 0, end});
  return std::exchange(account_, {});
}

// Whether it is the "n" in the mention of "n integers".
bool ProximityReader::counts_list(const Lexeme& word) const {
  const Variable* named = word.sense == Sense::value ? referents_.variable_in(word.term) : nullptr;
  const Terms mentioned = referents_.mentioned_at(passage_.sentence, word);
  return named != nullptr && !mentioned.empty() && !has(mentioned, element_term(*named));
}

// A name joins those before it, or takes what was just said if it is new, or starts a remark.
void ProximityReader::take_name(const Lexeme& name) {
  const bool is_new = !referents_.mentioned_at(passage_.sentence, name).empty();
  const bool is_apart = !remark_.words.empty() && remark_.words.back().is({Sense::comma, Sense::and_});
  if (remark_.says_something() && !remark_.named.empty() && is_new && !is_apart) {
    remark_.named.clear();
  } else if (remark_.says_something() && !(is_new && (remark_.named.empty() || is_apart)) &&
             !(remark_.named.empty() && !is_apart)) {
    end_remark(name.begin);
  }
  for (const Term& term : name.term.is(Term::Kind::list) ? name.term.parts : Terms{name.term}) {
    const Variable* variable = referents_.variable_in(term);
    if (variable != nullptr && !has(remark_.named, variable)) remark_.named.push_back(variable);
    is_whole_ &= term.is(Term::Kind::name) || term.is(Term::Kind::dots);
  }
}

void ProximityReader::end_remark(std::size_t end) {
  passage_.end = end;
  const bool is_plain = !remark_.says({Sense::not_, Sense::if_, Sense::permission, Sense::sum});
  is_whole_ &= is_plain && !remark_.says({Sense::or_, Sense::garbled, Sense::multiple_after, Sense::unit});
  if (is_plain) {
    for (const Lexeme& word : remark_.words) {
      if (word.is_quality()) enter_quality(word);
    }
    enter_alphabet();
    enter_limits();
  }
  remark_ = {};
  passage_.begin = end;
}

void ProximityReader::enter_limits() {
  if (remark_.limits.empty()) return;
  const bool may_be_text =
      remark_.says({Sense::length, Sense::letter, Sense::string, Sense::lower, Sense::upper});
  const bool is_of_text = may_be_text && !referents_.all(is_string).empty();
  const bool is_amount = remark_.says({Sense::amount, Sense::counter});
  const auto suits = [&](const Variable& variable) {
    if (is_of_text || remark_.named.empty())
      return variable.is_text == is_of_text && (is_of_text || !is_amount || !is_repeated(variable));
    return true;
  };
  for (const Variable* owner : owners(suits, true)) {
    const std::string measure = owner->is_text ? "length" : remark_.says({Sense::absolute}) ? "abs" : "";
    for (const Term& limit : remark_.limits) {
      const bool is_of_length = limit.parts[0] == subject_term() && limit.parts[1].text == "=";
      if (mentions(limit, owner->symbol) || (is_of_length && !owner->is_text)) {
        is_whole_ = false;
        continue;
      }
      enter(for_each({element_term(*owner)},
                     measure.empty() ? limit : for_each({call_term(measure, {subject_term()})}, limit)));
      if (has_relation(limit, "<")) bounded_.insert(owner);
    }
  }
}

void ProximityReader::enter_quality(const Lexeme& word) {
  Scan scan({&word, 1});
  const Yield quality = take_predicate(scan);
  if (word.is({Sense::tree, Sense::connected, Sense::simple})) {
    const Yield shape = graph_.claim(word.sense == Sense::tree     ? "a tree"
                                     : word.sense == Sense::simple ? "simple"
                                                                   : "connected",
                                     false);
    if (shape) return enter(*shape);
  }
  if (!quality) {
    is_whole_ = false;
    return;
  }
  const bool is_of_list = word.is_within(Sense::distinct, Sense::permutation);
  const bool is_of_singles = word.sense == Sense::distinct && remark_.named.size() > 1;
  const auto suits = [&](const Variable& variable) {
    return is_of_list ? is_repeated(variable) || is_of_singles : !variable.is_text;
  };
  Terms subjects = elements_of(owners(suits, !is_of_list));
  if (is_of_list && !is_of_singles && subjects.size() > 1) {
    is_whole_ = false;
    subjects = {word.sense == Sense::distinct ? Term{Term::Kind::tuple, "", {subjects[0], subjects[1]}}
                                              : subjects[0]};
  }
  if (!subjects.empty()) enter(for_each(subjects, *quality));
}

void ProximityReader::enter_alphabet() {
  const bool has_class = remark_.says({Sense::lower, Sense::upper, Sense::latin});
  const bool is_made = remark_.says({Sense::made_of, Sense::or_});
  Lexemes items;
  for (const Lexeme& word : remark_.words) {
    const bool is_figure = constant_of(word.term) && word.word.size() == 1 && remark_.says({Sense::made_of});
    if (!word.is_within(Sense::lower, Sense::digit) && word.sense != Sense::literal && !is_figure) continue;
    is_whole_ &= has_class || is_made;
    items.insert(items.end(), {word, Lexeme{Sense::and_}});
  }
  Scan scan(items);
  const Yield alphabet = has_class || is_made ? take_alphabet(scan) : std::nullopt;
  is_whole_ &= items.empty() || (alphabet && scan.left() == 1);
  if (!alphabet) return;
  for (const Variable* owner : owners(is_string, false))
    enter(for_each({element_term(*owner)}, call_term("made", {subject_term(), *alphabet})));
}

void ProximityReader::enter(const Term& claim) { account_.entries.push_back({claim, passage_, false}); }

// Those that are named or else, which is no more than likely, those of the latest line that has any.
ProximityReader::Variables ProximityReader::owners(const std::function<bool(const Variable&)>& suits,
                                                   bool must_be_unbounded) {
  Variables found;
  std::ranges::copy_if(remark_.named, std::back_inserter(found), [&](auto* named) { return suits(*named); });
  is_whole_ &= !found.empty() && found.size() == remark_.named.size();
  if (!found.empty() || (!remark_.named.empty() && must_be_unbounded && !remark_.says({Sense::length})))
    return found;
  const std::vector<Variable>& variables = referents_.names.variables;
  for (std::size_t at = variables.size(); at-- > 0;) {
    const Variable& variable = variables[at];
    const bool is_introduced = places_[at] < Passage{passage_.sentence, passage_.end + 1};
    if (is_introduced && suits(variable) && !(must_be_unbounded && bounded_.contains(&variable)))
      found.insert(found.begin(), &variable);
    if (!found.empty() && !variable.shares_line) break;
  }
  // Of "u v w", a bound in words is that of the weight.
  if (must_be_unbounded && found.size() == 3 && is_repeated(*found[0]) && graph_.is_spoken_of)
    found.erase(found.begin(), found.end() - 1);
  return found;
}

// Among unknown words, "x = 1" is more often a condition or a legend than a rule.
Lexemes relations_in(const Lexemes& lexemes) {
  const bool is_plain = std::ranges::none_of(lexemes, [](const Lexeme& word) {
    return word.is({Sense::unknown, Sense::if_, Sense::or_});
  });
  Lexemes kept;
  for (const Lexeme& word : lexemes) {
    const bool is_equation = word.term.parts.size() == 3 && word.term.parts[1].text == "=";
    if (word.ends_phrase() || (word.sense == Sense::relation && (is_plain || !is_equation)))
      kept.push_back(word);
  }
  return kept;
}

}  // namespace stress::statement
