#include "statement/claims/referents.hpp"

#include <algorithm>

namespace stress::statement {
namespace {

constexpr std::size_t kWordsBeforeMention = 5;  // in tokens
constexpr std::size_t kLongestEnding = 2;

Lexemes lexemes_between(const Lexemes& sentence, std::size_t begin, std::size_t end) {
  Lexemes found;
  std::ranges::copy_if(sentence, std::back_inserter(found),
                       [&](const Lexeme& lexeme) { return lexeme.begin >= begin && lexeme.begin < end; });
  return found;
}

bool is_same_word(std::string_view a, std::string_view b) {
  const std::size_t shared = std::ranges::mismatch(a, b).in1 - a.begin();
  return a == b || (shared > kLongestEnding && shared + 1 >= std::min(a.size(), b.size()) &&
                    shared + kLongestEnding + 1 >= std::max(a.size(), b.size()));
}

bool continues(const Referents::Group& group, const Variable& variable,
               const std::vector<Lexemes>& sentences) {
  const Variable& last = *group.members.back();
  if (last.scope != variable.scope || last.forms != variable.forms || last.is_text != variable.is_text)
    return false;
  if (!group.mention || !variable.mention) return variable.shares_line && !group.mention && !variable.mention;
  if (group.mention->sentence != variable.mention->sentence) return false;
  const Lexemes added =
      lexemes_between(sentences[group.mention->sentence], group.mention->end, variable.mention->end);
  return std::ranges::all_of(added, [](const Lexeme& lexeme) {
    return lexeme.is({Sense::value, Sense::relation, Sense::comma, Sense::and_, Sense::open, Sense::close});
  });
}

// "The height and the weight" gives each of two values its own words.
std::vector<Lexemes> glosses_in(const Lexemes& words, std::size_t count) {
  std::vector<Lexemes> parts(1);
  for (const Lexeme& word : words) {
    if (word.is({Sense::comma, Sense::and_, Sense::dash}) && !parts.back().empty()) parts.emplace_back();
    if (word.is({Sense::unknown, Sense::times, Sense::length}) ||
        (word.is_noun() && word.sense != Sense::number))
      parts.back().push_back(word);
  }
  if (parts.back().empty()) parts.pop_back();
  return parts.size() == count ? parts : std::vector<Lexemes>(count, words);
}

Terms terms_of(const Referents::Group& group, bool (*test)(const Variable&)) {
  Terms terms;
  for (const Variable* member : group.members) {
    if (test(*member)) terms.push_back(element_term(*member));
  }
  return terms;
}

bool is_any(const Variable& /*variable*/) { return true; }
bool is_numeric(const Variable& variable) { return !variable.is_text; }
bool is_number_list(const Variable& variable) { return is_repeated(variable) && !variable.is_text; }

bool speaks_of(const Referents::Group& group, Senses senses) {
  return std::ranges::any_of(group.glosses, [&](const Lexemes& gloss) {
    return std::ranges::any_of(gloss, [&](const Lexeme& word) { return word.is(senses); });
  });
}

// Of a group such as "x y weight", the first two.
Terms coordinates_of(const Referents::Group& group) {
  Terms terms;
  for (const Variable* member : group.members) {
    if (member->symbol.size() == 1 && contains("xyz", lowercase(member->symbol)))
      terms.push_back(element_term(*member));
  }
  if (terms.size() > 1) return terms;
  for (std::size_t i = 0; i < group.members.size(); ++i) {
    const Term term = element_term(*group.members[i]);
    const auto is_place = [](const Lexeme& word) { return word.is({Sense::coordinate, Sense::point}); };
    if (!group.members[i]->is_text && !has(terms, term) && std::ranges::any_of(group.glosses[i], is_place))
      terms.push_back(term);
  }
  return terms;
}

Terms as_tuple(const Terms& terms) {
  return terms.size() > 1 ? Terms{{Term::Kind::tuple, "", terms}} : terms;
}

}  // namespace

Term element_term(const Variable& variable) {
  Term term = name_term(variable.symbol);
  for (const Variable::Place& place : variable.places) {
    if (place.fixed || !place.axis.is_characters)
      term.parts.push_back(place.fixed.value_or(name_term("@a" + std::to_string(place.axis.id))));
  }
  return term;
}

bool is_repeated(const Variable& variable) { return !variable.scope.empty(); }
bool is_string(const Variable& variable) { return variable.is_text; }

Referents::Referents(Names& known, const std::vector<Lexemes>& sentences) : names(known) {
  for (Variable& variable : names.variables) {
    if (groups_.empty() || !continues(groups_.back(), variable, sentences))
      groups_.push_back({{}, variable.mention, {}});
    Group& group = groups_.back();
    group.members.push_back(&variable);
    if (group.mention) group.mention->end = std::max(group.mention->end, variable.mention->end);
  }
  for (std::size_t i = 0; i < groups_.size(); ++i) {
    Group& group = groups_[i];
    group.glosses.resize(group.members.size());
    if (!group.mention) continue;
    const auto [sentence, begin, end] = *group.mention;
    const auto neighbour = [&, at = sentence](std::size_t k) {
      return k < groups_.size() && groups_[k].mention && groups_[k].mention->sentence == at;
    };
    const std::size_t start = neighbour(i - 1) ? begin : begin - std::min(begin, kWordsBeforeMention);
    const std::size_t stop = neighbour(i + 1) ? std::max(groups_[i + 1].mention->begin, end) : SIZE_MAX;
    const std::size_t count = group.members.size();
    group.glosses = glosses_in(lexemes_between(sentences[sentence], count > 1 ? begin : start, stop), count);
  }
}

Terms Referents::mentioned_at(std::size_t sentence, const Lexeme& lexeme) const {
  Terms terms;
  for (const Group& group : groups_) {
    if (group.mention && group.mention->sentence == sentence && group.mention->begin < lexeme.end &&
        lexeme.begin < group.mention->end)
      std::ranges::copy(terms_of(group, is_any), std::back_inserter(terms));
  }
  return terms;
}

// Before any is introduced, or in another section, there must be only one to choose.
Terms Referents::nearest(const std::function<Terms(const Group&)>& pick) const {
  std::vector<Terms> found;
  Terms last;
  for (const Group& group : groups_) {
    Terms terms = pick(group);
    if (terms.empty()) continue;
    if (group.mention && *group.mention < here_) last = terms;
    found.push_back(std::move(terms));
  }
  return found.size() == 1 ? found[0] : last;
}

Terms Referents::all(bool (*test)(const Variable&)) const {
  Terms terms;
  for (const Group& group : groups_) std::ranges::copy(terms_of(group, test), std::back_inserter(terms));
  return terms;
}

Terms Referents::by_noun(const Lexeme& noun, bool takes_all) const {
  const auto nearest_that = [&](bool (*test)(const Variable&)) {
    return nearest([&](const Group& group) { return terms_of(group, test); });
  };
  if (noun.is({Sense::string, Sense::character, Sense::letter, Sense::line}))
    return takes_all || noun.is_plural ? all(is_string) : nearest_that(is_string);
  if (noun.is({Sense::grid, Sense::row})) {
    return nearest_that(
        [](const Variable& variable) { return variable.scope.size() + (variable.is_text ? 1 : 0) > 1; });
  }
  if (noun.sense == Sense::number && takes_all) return all(is_numeric);
  if (noun.is({Sense::number, Sense::element, Sense::list})) {
    const Terms lists = nearest_that(is_number_list);
    return !lists.empty() ? lists : nearest_that(noun.sense == Sense::number ? is_numeric : is_string);
  }
  if (noun.sense == Sense::coordinate && takes_all) {
    Terms terms;
    for (const Group& group : groups_) std::ranges::copy(coordinates_of(group), std::back_inserter(terms));
    return terms;
  }
  if (noun.is({Sense::point, Sense::coordinate})) {
    const Terms listed = nearest([](const Group& group) {
      return is_repeated(*group.members[0]) ? as_tuple(coordinates_of(group)) : Terms{};
    });
    return !listed.empty() ? listed
                           : nearest([](const Group& group) { return as_tuple(coordinates_of(group)); });
  }
  if (noun.sense == Sense::edge && !edges.empty()) return edges;
  if (noun.sense != Sense::pair) return by_gloss(noun);
  return nearest([](const Group& group) {
    const Terms terms = terms_of(group, is_number_list);
    return terms.size() == 2 || (terms.size() > 2 && speaks_of(group, {Sense::pair})) ? as_tuple(terms)
                                                                                      : Terms{};
  });
}

Terms Referents::by_gloss(const Lexeme& word) const {
  const auto described = [&](const Group& group, bool are_repeated) {
    Terms terms;
    for (std::size_t i = 0; i < group.members.size(); ++i) {
      const auto is_word = [&](const Lexeme& other) {
        return word.word.empty() ? other.sense == word.sense : is_same_word(other.word, word.word);
      };
      if (is_repeated(*group.members[i]) == are_repeated && std::ranges::any_of(group.glosses[i], is_word))
        terms.push_back(element_term(*group.members[i]));
    }
    return terms;
  };
  const Terms lists = nearest([&](const Group& group) { return described(group, true); });
  const Terms singles = nearest([&](const Group& group) { return described(group, false); });
  return singles.empty() || (!lists.empty() && word.sense != Sense::amount) ? lists : singles;
}

Terms Referents::only_list(const std::optional<Term>& length) const {
  std::vector<Terms> found;
  for (const Group& group : groups_) {
    const Variable& first = *group.members[0];
    if (!is_repeated(first) || !first.forms.empty()) continue;
    if (length && constant_of(minus(names.sizes[first.scope[0]], names.in_notation(*length))) != 0) continue;
    const Terms terms = terms_of(group, is_any);
    found.push_back(coordinates_of(group).size() == terms.size() ? as_tuple(terms) : terms);
  }
  return found.size() == 1 && found[0].size() == 1 ? found[0] : Terms{};
}

bool Referents::has_moments() const {
  return std::ranges::any_of(groups_, [](const Group& group) {
    return is_repeated(*group.members[0]) && speaks_of(group, {Sense::times, Sense::moment});
  });
}

Variable* Referents::variable_in(const Term& term) const {
  Variable* found = nullptr;
  any_part(names.spelled_out(term), [&](const Term& part) {
    const auto named = std::ranges::find(names.variables, part.text, &Variable::symbol);
    if (!part.is(Term::Kind::name) || named == names.variables.end()) return false;
    const auto reference = names.find(part);
    found = reference ? reference->variable : &*named;
    return true;
  });
  return found;
}

bool Referents::knows(const Term& term) const {
  const std::function<bool(const Term&)> is_known = [&](const Term& part) {
    if (!part.is(Term::Kind::name)) return std::ranges::all_of(part.parts, is_known);
    return has(Words{"it", "them", "true"}, part.text) ||
           std::ranges::find(names.variables, part.text, &Variable::symbol) != names.variables.end();
  };
  return is_known(names.spelled_out(term));
}

}  // namespace stress::statement
