#include "statement/claims/lexemes.hpp"

#include <algorithm>
#include <utility>

#include "statement/formula/formula.hpp"
#include "statement/lexicon/lexicon.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kLongestSeries = 40;  // in lexemes

bool is_relation(const Term& term) {
  return term.is(Term::Kind::chain) || term.calls("and") || term.calls("or") || term.calls("=>");
}

Lexeme of_formula(const std::optional<Term>& term, std::string_view text) {
  if (!term)
    return {text.find_first_of("<=>") == text.npos || contains(text, ": =") ? Sense::unknown
                                                                            : Sense::garbled};
  return {term->is(Term::Kind::dots) ? Sense::dots
          : is_relation(*term)       ? Sense::relation
                                     : Sense::value,
          *term};
}

std::optional<Term> parsed(const std::string& text) {
  try {
    return parse_formula(text);
  } catch (const Unreadable&) {
    return std::nullopt;
  }
}

// A character in quotes, as in "the symbol '#'".
std::optional<Lexeme> quoted_at(const Sentence& sentence, std::size_t at) {
  const Tokens& tokens = sentence.tokens;
  if (at + 2 >= tokens.size() || !(tokens[at].is("'") || tokens[at].is("\"")) ||
      tokens[at + 2].text != tokens[at].text)
    return std::nullopt;
  const std::size_t start = tokens[at].offset + 1;
  const std::string text = replace_all(sentence.text.substr(start, tokens[at + 2].offset - start), "$", "");
  if (text.size() != 1) return std::nullopt;
  return Lexeme{.sense = Sense::literal, .term = {Term::Kind::literal, text, {}}, .end = 3};
}

// "a-z" and "A...Z", whose tokens have lost their case and their hyphen.
std::optional<Lexeme> letters_at(const Sentence& sentence, std::size_t at) {
  const Tokens& tokens = sentence.tokens;
  const std::string_view text = std::string_view(sentence.text).substr(tokens[at].offset);
  for (const std::string_view range : {"a-z", "a...z", "a..z", "A-Z", "A...Z", "A..Z"}) {
    if (text.starts_with(range) && (text.size() == range.size() || !is_alphanumeric(text[range.size()])))
      return Lexeme{.sense = text[0] == 'a' ? Sense::lower : Sense::upper,
                    .end = range[1] == '-' ? 2 : range.size()};
  }
  return std::nullopt;
}

// The lexeme that starts at a token, with `end` as its number of tokens.
Lexeme lexeme_at(const Sentence& sentence, std::size_t at) {
  const Tokens& tokens = sentence.tokens;
  const Token& token = tokens[at];
  if (const auto quoted = quoted_at(sentence, at)) return *quoted;
  if (const auto letters = letters_at(sentence, at)) return *letters;
  if (const char letter = sentence.text[token.offset]; (at > 1 || !contains("AI", {&letter, 1})) &&
                                                       token.kind == Token::Kind::word &&
                                                       token.text.size() == 1 && letter != token.text[0])
    return {.sense = Sense::value, .term = name_term({letter}), .end = 1};
  if (const auto phrase =
          token.kind == Token::Kind::formula && token.text != "01" ? std::nullopt : senses().at(tokens, at))
    return {.sense = phrase->meaning, .end = phrase->end - at};
  if (token.kind == Token::Kind::literal)
    return {.sense = Sense::literal, .term = {Term::Kind::literal, token.text, {}}, .end = 1};
  if (token.kind != Token::Kind::formula) {
    const auto number = number_words().at(tokens, at);
    const bool compares =
        (token.is("<") || token.is(">")) && at + 1 < tokens.size() && tokens[at + 1].is("=");
    if (!number) return {.sense = compares ? Sense::garbled : Sense::unknown, .end = 1};
    return {.sense = Sense::value, .term = number_term(number->meaning), .end = number->end - at};
  }
  // As in "$c_i =$ `#`".
  const bool is_cut = !token.term && at + 1 < tokens.size() && tokens[at + 1].kind != Token::Kind::formula;
  const Lexeme rest = is_cut ? lexeme_at(sentence, at + 1) : Lexeme{};
  const auto whole =
      rest.sense == Sense::literal ? parsed(token.text + "`" + rest.term.text + "`") : std::nullopt;
  Lexeme lexeme = of_formula(whole ? whole : token.term, token.text);
  lexeme.end = whole ? 1 + rest.end : 1;
  return lexeme;
}

// Makes one relation of the last ones, if they are "$1 <= x$, $y <= n$".
void join_bounds(Lexemes& lexemes) {
  const auto is_bound = [](const Lexeme& word) {
    return word.term.is(Term::Kind::chain) && word.term.parts.size() == 3 &&
           word.term.parts[1].text[0] == '<';
  };
  const Lexeme& last = lexemes.back();
  if (!is_bound(last) || !last.term.parts[0].is(Term::Kind::name)) return;
  Terms items{last.term.parts[0]};
  for (std::size_t at = lexemes.size() - 1; at >= 2 && lexemes[at - 1].sense == Sense::comma;) {
    Lexeme& word = lexemes[at -= 2];
    const Term& item = is_bound(word) ? word.term.parts[2] : word.term;
    if (!item.is(Term::Kind::name) || has(items, item) || items.size() > kLongestSeries) return;
    items.insert(items.begin(), item);
    if (!is_bound(word)) continue;
    if (has_names(word.term.parts[0]) || last.term.parts[2] == item) return;
    word.term.parts = {word.term.parts[0],
                       word.term.parts[1],
                       {Term::Kind::list, "", items},
                       last.term.parts[1],
                       last.term.parts[2]};
    word.end = last.end;
    return lexemes.resize(at + 1);
  }
}

// Makes one relation of the last ones, if they are "$1 <=$ the length of $s <= 9$" or either half.
void join_length(Lexemes& lexemes) {
  const std::size_t size = lexemes.size();
  if (size < 3 || lexemes[size - 3].sense != Sense::length || lexemes[size - 2].sense != Sense::of) return;
  const bool has_start = size > 3 && lexemes[size - 4].sense == Sense::garbled;
  const std::string& text = lexemes.back().word;
  const std::size_t end = std::min(text.find_first_of("<=>"), text.size());
  const auto whole =
      parsed((has_start ? lexemes[size - 4].word : "") + "|" + text.substr(0, end) + "|" + text.substr(end));
  if (!whole || !is_relation(*whole)) return;
  Lexeme& first = lexemes[size - (has_start ? 4 : 3)];
  first = {.sense = Sense::relation,
           .term = *whole,
           .word = text,
           .begin = first.begin,
           .end = lexemes.back().end};
  lexemes.resize(size - (has_start ? 3 : 2));
}

// Makes one value of the last ones, if they are "x, y, ..., z".
void join_series(Lexemes& lexemes) {
  std::size_t start = lexemes.size() - 1;
  Terms items;
  for (std::size_t at = lexemes.size(); at-- > 0 && lexemes.size() - at < kLongestSeries;) {
    const Lexeme& item = lexemes[at];
    if (item.is({Sense::comma, Sense::and_}) && (item.sense == Sense::comma || items.size() == 1)) continue;
    if (!item.is({Sense::value, Sense::dots})) break;
    const Terms more = item.sense == Sense::dots        ? Terms{{Term::Kind::dots, "", {}}}
                       : item.term.is(Term::Kind::list) ? item.term.parts
                                                        : Terms{item.term};
    if (items.size() > 1 && !more.back().is(Term::Kind::dots) && more.back().kind != items.back().kind &&
        !more.back().is(Term::Kind::number))
      break;
    if (items.size() > 1 && more[0].is(Term::Kind::name) && more[0].text != items.back().text) break;
    items.insert(items.begin(), more.begin(), more.end());
    start = at;
    if (items.size() == 2 && !items[0].is(Term::Kind::dots)) return;
  }
  if (items.size() < 3 || !items[items.size() - 2].is(Term::Kind::dots) || start + 1 == lexemes.size())
    return;
  lexemes[start].sense = Sense::value;
  lexemes[start].term = {Term::Kind::list, "", items};
  lexemes[start].end = lexemes.back().end;
  lexemes.resize(start + 1);
}

}  // namespace

Lexemes lexemes_of(const Sentence& sentence) {
  const Tokens& tokens = sentence.tokens;
  Lexemes lexemes;
  std::vector<Sense> fillers;
  for (std::size_t at = 0; at < tokens.size();) {
    Lexeme lexeme = lexeme_at(sentence, at);
    lexeme.begin = at;
    at = lexeme.end += at;
    lexeme.word = lexeme.sense == Sense::literal ? lexeme.term.text : tokens[at - 1].text;
    if (lexeme.sense == Sense::given)
      lexeme.sense =
          lexeme.begin == 0 && sentence.section == Document::Section::story ? Sense::giving : Sense::definite;
    if (lexeme.is_within(Sense::filler, Sense::stress)) {
      fillers.push_back(lexeme.sense);
      continue;
    }
    if (lexeme.sense == Sense::nth && !lexemes.empty() && lexemes.back().sense == Sense::value) {
      lexemes.back().sense = Sense::ordinal;
      lexemes.back().end = at;
      continue;
    }
    // The brackets of "($a_1$, ..., $a_n$)" hold no aside.
    if (const std::size_t size = lexemes.size();
        lexeme.sense == Sense::close && size > 1 && lexemes[size - 2].sense == Sense::open &&
        lexemes.back().term.is(Term::Kind::list) &&
        has(lexemes.back().term.parts, Term{Term::Kind::dots, "", {}})) {
      lexemes.erase(lexemes.end() - 2);
      continue;
    }
    if (lexeme.is_within(Sense::first, Sense::fourth)) {
      lexeme.term = number_term(static_cast<int>(lexeme.sense) - static_cast<int>(Sense::first) + 1);
      lexeme.sense = Sense::ordinal;
    }
    lexeme.is_definite = has(fillers, Sense::definite);
    lexeme.is_indefinite = has(fillers, Sense::indefinite);
    lexeme.is_stressed = has(fillers, Sense::stress);
    fillers.clear();
    lexeme.is_plural = lexeme.sense == Sense::strings;
    if (lexeme.is_plural) lexeme.sense = Sense::string;
    if (lexeme.sense == Sense::one_of && !lexemes.empty() &&
        lexemes.back().is({Sense::at_least, Sense::at_most})) {
      lexeme.sense = Sense::value;
      lexeme.term = number_term(1);
    }
    lexemes.push_back(std::move(lexeme));
    if (lexemes.back().is({Sense::value, Sense::relation})) join_length(lexemes);
    if (lexemes.back().sense == Sense::value) join_series(lexemes);
    if (lexemes.back().sense == Sense::relation) join_bounds(lexemes);
  }
  return lexemes;
}

const Lexeme& Scan::peek(std::size_t ahead) const {
  static const Lexeme kEnd;
  return ahead < rest_.size() ? rest_[ahead] : kEnd;
}

const Lexeme& Scan::next() {
  const Lexeme& lexeme = peek();
  rest_ = rest_.subspan(rest_.empty() ? 0 : 1);
  return lexeme;
}

bool Scan::skip(Senses senses) {
  const bool skips = sees(senses);
  while (left() > 0 && sees(senses)) next();
  return skips;
}

}  // namespace stress::statement
