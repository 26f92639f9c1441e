#include "statement/claims/rules/subjects.hpp"

#include <algorithm>
#include <set>

namespace stress::statement {
namespace {

constexpr std::size_t kMostWordsInNoun = 3;
constexpr int kDeepestSubject = 4;

bool is_plain_word(const Lexeme& word) {
  return word.is_noun() || word.is({Sense::unknown, Sense::line, Sense::query, Sense::times, Sense::length});
}

class SubjectReader {
 public:
  explicit SubjectReader(const Referents& referents) : referents_(referents) {}

  std::optional<Subject> take(Scan& scan) {
    if (++depth_ > kDeepestSubject) return std::nullopt;
    const bool is_quantified = scan.skip({Sense::each, Sense::all});
    if (is_quantified) scan.take({Sense::of});
    // "All three strings", "all $m$ pairs".
    if (is_quantified && scan.sees({Sense::value}) &&
        (scan.peek(1).is_noun() || scan.peek(1).is({Sense::undirected})) &&
        (constant_of(scan.peek().term) || referents_.names.counts(scan.peek().term)))
      scan.next();
    scan.take({Sense::input});
    const bool is_unordered = scan.take({Sense::undirected}) != nullptr;
    std::optional<Subject> subject = scan.attempt([&](Scan& rest) { return explained_total(rest); });
    if (!subject) subject = scan.attempt([&](Scan& rest) { return derived(rest); });
    if (!subject) subject = scan.attempt([&](Scan& rest) { return named(rest); });
    if (!subject && scan.take({Sense::pronoun})) subject = Subject{referents_.topic};
    if (!subject) subject = described_together(scan, is_quantified);
    if (!subject || subject->terms.empty()) return std::nullopt;
    if (is_unordered && subject->terms[0].is(Term::Kind::tuple)) subject->terms[0].kind = Term::Kind::set;
    const Variable* first = referents_.variable_in(subject->terms[0]);
    subject->is_vague = (is_quantified || !subject->is_named) && subject->terms.size() > 1 &&
                        first != nullptr && is_repeated(*first) && !subject->terms[0].is_bare_name();
    return subject;
  }

 private:
  // "The length of" something, "its length", "the string's length".
  std::optional<Subject> derived(Scan& scan) {
    std::optional<Subject> owner;
    if (scan.take({Sense::pronoun})) owner = Subject{referents_.topic};
    if (scan.peek(1).sense == Sense::length && scan.sees({Sense::string}))
      owner = Subject{referents_.by_noun(scan.next(), false)};
    const auto of_owner = [&](const std::string& function, const Terms& more = {}) {
      if (!owner && scan.take({Sense::of, Sense::in})) owner = take(scan);
      if (!owner || owner->terms.empty()) return std::optional<Subject>();
      Term call = call_term(function, {subject_term()});
      std::ranges::copy(more, std::back_inserter(call.parts));
      return std::optional(Subject{{for_each(owner->terms, call)}, owner->is_named});
    };
    if (scan.sees({Sense::sum, Sense::sums})) return summed(scan, owner);
    if (scan.take({Sense::length})) return of_owner("length");
    if (scan.take({Sense::absolute})) return of_owner("abs");
    const Lexeme* place = scan.take({Sense::ordinal, Sense::last});
    // "The first and the last characters".
    if (place != nullptr && constant_of(place->term) && scan.peek(1).is({Sense::last}) &&
        scan.take({Sense::and_})) {
      std::optional<Subject> both = derived(scan);
      if (!both || !both->terms[0].calls("each") || !both->terms[0].parts[1].calls("characters"))
        return std::nullopt;
      both->terms.push_back(both->terms[0]);
      both->terms[0].parts[1].parts.back() = place->term;
      return both;
    }
    if (scan.sees({Sense::character, Sense::letter, Sense::digit})) {
      if (!scan.peek(1).is({Sense::of, Sense::in}))
        owner = Subject{referents_.by_noun({Sense::string}, false)};
      if (scan.next(); scan.sees({Sense::value})) return std::nullopt;
      if (place != nullptr && place->sense == Sense::last)
        return of_owner("characters", {call_term("length", {subject_term()})});
      return of_owner("characters",
                      place != nullptr && constant_of(place->term) ? Terms{place->term} : Terms{});
    }
    if (place != nullptr || !scan.take({Sense::element, Sense::number, Sense::amount})) return std::nullopt;
    if (!owner && scan.take({Sense::of, Sense::in}) && !scan.sees({Sense::unknown})) owner = take(scan);
    return owner;
  }

  // "The sum of $n$ and $m$" may mean each or both, so it is taken for the stricter.
  std::optional<Subject> summed(Scan& scan, std::optional<Subject> addends) {
    const bool is_each = scan.next().sense == Sense::sums;
    scan.take({Sense::of});
    if (addends && scan.take({Sense::length})) {
      addends->terms = {for_each(addends->terms, call_term("length", {subject_term()}))};
    } else if (!addends) {
      addends = scan.attempt([&](Scan& rest) { return all_lengths(rest); });
      if (!addends) addends = take(scan);
      scan.take({Sense::number});
    }
    if (!addends || addends->terms.empty()) return std::nullopt;
    const std::string function = referents_.speaks_of_tests ? "total" : "added";
    Subject sums{{}, addends->is_named};
    for (const Term& addend : is_each ? addends->terms : Terms{})
      sums.terms.push_back(call_term(function, {addend}));
    if (!is_each) sums.terms = totals(function, addends->terms);
    const auto more = scan.attempt([&](Scan& rest) {
      rest.attempt(take_scope);
      const bool goes_on = rest.skip({Sense::and_, Sense::comma}) && rest.sees({Sense::sum});
      return goes_on ? SubjectReader(*this).take(rest) : std::nullopt;
    });
    if (more) std::ranges::copy(more->terms, std::back_inserter(sums.terms));
    return sums;
  }

  // "The total number of guests (the sum of all $k_i$)".
  std::optional<Subject> explained_total(Scan& scan) {
    if (!scan.take({Sense::sum})) return std::nullopt;
    while (is_plain_word(scan.peek()) || scan.sees({Sense::amount, Sense::of, Sense::all})) scan.next();
    if (!scan.take({Sense::open})) return std::nullopt;
    scan.take({Sense::restatement});
    const auto sum = scan.sees({Sense::sum}) ? take(scan) : std::nullopt;
    return sum && sum->is_named && scan.take({Sense::close}) ? sum : std::nullopt;
  }

  // Lists of strings are summed apart, and what limits all of them limits each.
  [[nodiscard]] Terms totals(const std::string& function, const Terms& addends) const {
    const Term& lengths = addends[0];
    const Terms strings = addends.size() == 1 && lengths.calls("each") && lengths.parts[1].calls("length")
                              ? lengths.parts[0].parts
                              : Terms{};
    std::set<std::vector<int>> lists;
    Terms sums;
    for (const Term& string : strings) {
      const Variable* variable = string.is(Term::Kind::name) ? referents_.variable_in(string) : nullptr;
      if (variable != nullptr && is_repeated(*variable)) lists.insert(variable->scope);
      sums.push_back(call_term(function, {for_each({string}, lengths.parts[1])}));
    }
    if (lists.size() < 2) return {call_term(function, addends)};
    sums.push_back(call_term("+", sums));
    return sums;
  }

  // In "the total length of all names and titles" no name says which strings are meant, so all are.
  std::optional<Subject> all_lengths(Scan& scan) const {
    Terms strings = referents_.all(is_string);
    if (strings.empty() || !scan.take({Sense::length})) return std::nullopt;
    // "The words" are those of a list, and not the single string beside it.
    if (scan.peek(1).is_definite && scan.peek(2).is({Sense::is, Sense::not_})) {
      Terms listed = strings;
      std::erase_if(listed, [&](const Term& one) { return !is_repeated(*referents_.variable_in(one)); });
      if (!listed.empty()) strings = listed;
    }
    while (scan.attempt([](Scan& rest) {
      if (!rest.take({Sense::of, Sense::and_})) return false;
      rest.skip({Sense::all, Sense::input});
      return rest.skip({Sense::unknown, Sense::string, Sense::line});
    })) {
    }
    if (scan.sees({Sense::of, Sense::value})) return std::nullopt;
    return Subject{{for_each(strings, call_term("length", {subject_term()}))}};
  }

  // "The pairs $(u, v)$", "$a$, $b$ and $c$".
  std::optional<Subject> named(Scan& scan) const {
    if (is_plain_word(scan.peek())) scan.next();
    Subject subject{{}, true};
    for (Scan rest = scan; rest.sees({Sense::value});) {
      const Term& term = rest.next().term;
      if (referents_.variable_in(term) == nullptr) break;
      std::ranges::copy(term.is(Term::Kind::list) ? term.parts : Terms{term},
                        std::back_inserter(subject.terms));
      scan = rest;
      if (!rest.skip({Sense::comma, Sense::and_})) break;
      rest.skip({Sense::each, Sense::all});
    }
    return subject.terms.empty() ? std::nullopt : std::optional(subject);
  }

  // "The text and the patterns consist of" is said of both strings.
  std::optional<Subject> described_together(Scan& scan, bool is_quantified) const {
    std::optional<Subject> subject = described(scan, is_quantified);
    if (!subject || subject->terms.empty()) return subject;
    const auto other = scan.attempt([&](Scan& rest) {
      auto taken = rest.take({Sense::and_}) ? described(rest, is_quantified) : std::nullopt;
      return taken && rest.sees({Sense::made_of}) ? taken : std::nullopt;
    });
    if (const Terms strings = referents_.all(is_string); other)
      subject->terms = strings.size() == 2 ? strings : Terms{};
    return subject;
  }

  // "All heights of the towers", "the number of cities".
  std::optional<Subject> described(Scan& scan, bool is_quantified) const {
    const bool is_amount = scan.take({Sense::amount}) != nullptr;
    std::vector<Lexeme> words;
    while (is_plain_word(scan.peek()) && words.size() < kMostWordsInNoun) words.push_back(scan.next());
    if (words.empty()) return std::nullopt;
    bool is_everywhere = false;
    while (scan.attempt([&](Scan& rest) {
      rest.take({Sense::layout});
      if (!rest.take({Sense::of, Sense::in})) return false;
      rest.skip({Sense::each, Sense::all});
      is_everywhere |= rest.sees({Sense::input});
      if (rest.sees({Sense::unknown}) && rest.peek(1).is_noun()) rest.next();  // "of the gas stations"
      return (is_plain_word(rest.peek()) || rest.sees({Sense::input})) && rest.next().sense != Sense::end;
    })) {
    }
    Lexeme head = words.back();
    if (is_amount) head.sense = Sense::amount;
    const bool takes_all = head.sense == Sense::number
                               ? is_everywhere
                               : is_quantified || (is_everywhere && head.sense == Sense::line);
    Subject subject{referents_.by_noun(head, takes_all), false, head.sense == Sense::grid};
    if (subject.terms.empty() && is_amount && is_quantified)
      subject.terms = referents_.only_list(std::nullopt);
    if (subject.terms.empty() && head.sense == Sense::point) subject.terms = grid_cells();
    // "Black cells" are only some of the cells.
    words.pop_back();
    const auto is_gloss = [&](const Lexeme& word) { return !referents_.by_gloss(word).empty(); };
    return std::ranges::all_of(words, is_gloss) ? std::optional(subject) : std::nullopt;
  }

  [[nodiscard]] Terms grid_cells() const {
    const Terms grid = referents_.by_noun({Sense::grid}, false);
    if (grid.empty() || !referents_.variable_in(grid[0])->is_text) return grid;
    return {for_each(grid, call_term("characters", {subject_term()}))};
  }

  const Referents& referents_;
  int depth_ = 0;
};

Terms take_labels(Scan& scan) {
  Terms labels;
  for (Scan rest = scan; rest.sees({Sense::value, Sense::literal, Sense::ordinal});) {
    const Term& label = rest.next().term;
    if (has_names(label)) break;
    std::ranges::copy(label.is(Term::Kind::list) ? label.parts : Terms{label}, std::back_inserter(labels));
    scan = rest;
    if (!rest.skip({Sense::comma, Sense::and_, Sense::or_})) break;
  }
  return labels;
}

}  // namespace

std::optional<Subject> take_subject(Scan& scan, const Referents& referents) {
  return SubjectReader(referents).take(scan);
}

Yield take_typed_query(Scan& scan) {
  const bool starts_with_noun = scan.take({Sense::query}) != nullptr;
  scan.skip({Sense::is, Sense::of, Sense::have, Sense::in});
  const bool starts_with_type = scan.take({Sense::type}) != nullptr;
  const Terms labels = take_labels(scan);
  if (labels.empty() || (!starts_with_type && !scan.take({Sense::type, Sense::layout}))) return std::nullopt;
  if (!starts_with_noun) scan.take({Sense::of});
  return starts_with_noun || scan.take({Sense::query}) ? Yield(call_term("kind", labels)) : std::nullopt;
}

Yield take_scope(Scan& scan) {
  const Lexeme* start = scan.take({Sense::for_, Sense::in, Sense::of, Sense::from});
  if (start == nullptr) return std::nullopt;
  const bool is_quantified = scan.skip({Sense::each, Sense::all});
  scan.take({Sense::of});
  if (const Yield type = scan.attempt(take_typed_query)) return type;
  Term condition = name_term("true");
  if (scan.attempt([](Scan& rest) {
        const bool is_one = rest.sees({Sense::ordinal}) && constant_of(rest.peek().term);
        rest.take({Sense::value, Sense::ordinal});
        return !is_one && rest.skip({Sense::tests, Sense::test_case, Sense::input, Sense::query});
      })) {
    scan.attempt(take_scope);
    return condition;
  }
  if (start->sense != Sense::for_) return std::nullopt;
  // "For each tower, $l_i < r_i$".
  const std::size_t pause = scan.peek(1).is({Sense::comma}) ? 1 : 0;
  if (is_quantified && scan.peek(1 + pause).is({Sense::relation}) && scan.take({Sense::unknown, Sense::edge}))
    return condition;
  if (scan.peek(1).is({Sense::value, Sense::relation})) scan.take({Sense::other_quality});
  if (scan.skip({Sense::number, Sense::pair})) scan.take({Sense::of});
  scan.take({Sense::number});
  Terms indices;
  for (; is_quantified && scan.sees({Sense::value}); scan.take({Sense::and_}))
    indices.push_back(scan.next().term);
  if (const Yield limit = indices.size() == 1 ? scan.attempt(take_limit) : std::nullopt)
    condition = substituted(*limit, "it", indices[0]);
  while (scan.attempt([&](Scan& rest) {
    const bool is_first = condition == name_term("true");
    if (is_first) rest.take({Sense::such_that, Sense::have, Sense::where});
    const bool is_enclosed = rest.take({Sense::open}) != nullptr;
    if ((!is_first && !rest.take({Sense::and_})) || !rest.sees({Sense::relation})) return false;
    if (!is_first && has_subscripts(rest.peek().term)) return false;
    condition = conjunction(condition, rest.next().term);
    return !is_enclosed || rest.take({Sense::close}) != nullptr;
  })) {
  }
  return indices.empty() && condition == name_term("true") ? std::nullopt : Yield(condition);
}

}  // namespace stress::statement
