#include "edit/syntax/lexemes.hpp"

namespace stress::edit {
namespace {

constexpr std::size_t kDeepestBrackets = 64;
constexpr std::size_t kLongestTypeArguments = 64;

// Each is a shorter one, or a symbol, and one more character.
constexpr std::string_view kSharedOperators = "<= >= == != << >> += -= *= /= %= &= |= ^= <<= >>= ->";
constexpr std::string_view kPythonOperators = "** // **= //= :=";
constexpr std::string_view kCurlyOperators = "&& || ++ -- :: >>> >>>=";

}  // namespace

bool is_among(std::string_view word, std::string_view words) {
  for (std::size_t at = 0; !word.empty() && (at = words.find(word, at)) != std::string_view::npos; ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
  }
  return false;
}

Lexemes::Lexemes(const Source& code, Span span) : source(code) {
  for (const Token& token :
       tokenize(source[span], source.is_python() ? Comments::hashes : Comments::slashes)) {
    const Span place = source.span_of(token.text);
    if (!directives.empty() && place.begin < directives.back().end) continue;
    if (token.kind == Token::Kind::comment) {
      comments.push_back(place);
    } else if (token.kind == Token::Kind::directive) {
      add_directive(place.begin);
    } else {
      add(token);
    }
  }
  pair_brackets();
}

void Lexemes::add(const Token& token) {
  if (tokens_.empty() || tokens_.back().text.end() != token.text.begin()) return tokens_.push_back(token);
  Token& last = tokens_.back();
  const std::string_view joined(last.text.data(), last.text.size() + token.text.size());
  const bool is_operator = is_among(joined, kSharedOperators) ||
                           is_among(joined, source.is_python() ? kPythonOperators : kCurlyOperators);
  const bool is_decimal = last.kind == Token::Kind::number && !contains(lowercase(last.text), "x");
  const bool is_number = (is_decimal && lowercase(last.text.back()) == 'e' && is_among(token.text, "+ -")) ||
                         (token.kind == Token::Kind::number && (is_decimal || last == "."));
  const bool is_text =
      token.kind == Token::Kind::literal && is_among(lowercase(last.text), "f r b u rb br fr rf");
  if (!is_operator && !is_number && !is_text) return tokens_.push_back(token);
  last = {is_number ? Token::Kind::number : token.kind, joined};
}

void Lexemes::add_directive(std::size_t begin) {
  Span span{begin, source.lines_around({begin, begin}).end};
  while (span.end < source.whole().end && trim(source[span]).ends_with('\\'))
    span.end = source.lines_around({span.end + 1, span.end + 1}).end;
  directives.push_back(span);
  const std::vector<Token> words = tokenize(source[{span.begin + 1, span.end}]);
  if (words.size() < 2 || words[0] != "define") return;
  const Span body{source.span_of(words[1].text).end, span.end};
  macros.push_back({words[1].text, source[body].starts_with('('), body});
}

void Lexemes::pair_brackets() {
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < size(); ++at) {
    partners_.push_back(opens(at) ? size() - 1 : at);
    if (opens(at)) open.push_back(at);
    if (open.size() > kDeepestBrackets) throw TooIntricate();
    if (open.empty() || !is_among(tokens_[at].text, ") ] }")) continue;
    partners_[open.back()] = at;
    open.pop_back();
  }
}

std::string_view Lexemes::operator[](std::size_t at) const { return at < size() ? tokens_[at].text : ""; }

bool Lexemes::is(std::size_t at, Token::Kind kind) const { return at < size() && tokens_[at].kind == kind; }

std::size_t Lexemes::find(std::string_view words, std::size_t at, std::size_t end) const {
  while (at < end && !is_among((*this)[at], words)) at = skip(at);
  return std::min(at, end);
}

std::size_t Lexemes::skip_type_arguments(std::size_t at) const {
  std::size_t depth = 0;
  for (std::size_t next = at; (*this)[at] == "<" && next < std::min(size(), at + kLongestTypeArguments);
       next = skip(next)) {
    const std::string_view text = (*this)[next];
    if (text == "<") {
      ++depth;
    } else if (is_among(text, "> >> >>>")) {
      if (depth <= text.size()) return next + 1;
      depth -= text.size();
    } else if (is(next, Token::Kind::symbol) && !is_among(text, ", :: . * & ? [ ( + -")) {
      break;
    }
  }
  return at;
}

Span Lexemes::span(std::size_t first, std::size_t end) const {
  if (tokens_.empty()) return {};
  const std::size_t last = std::min(std::max(end, first + 1), size()) - 1;
  return {source.span_of(tokens_[std::min(first, last)].text).begin, source.span_of(tokens_[last].text).end};
}

}  // namespace stress::edit
