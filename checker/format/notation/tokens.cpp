#include "format/notation/tokens.hpp"

#include <fmt/core.h>

#include <utility>

namespace stress::format {
namespace {

constexpr std::size_t kMostCited = 100;
constexpr std::pair<std::string_view, std::string_view> kLongSymbols[] = {
    {"<=", "<="}, {">=", ">="}, {"!=", "!="}, {"==", "="}, {"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"×", "*"}};
// No-break, figure, thin, narrow no-break and ideographic.
constexpr std::string_view kOtherSpaces[] = {"\u00a0", "\u2007", "\u2009", "\u202f", "\u3000"};

// Finds where quotations end. Once one is left open so are all later ones, which keeps a line linear.
class Quotes {
 public:
  explicit Quotes(std::string_view text) : text_(text) {}

  std::optional<std::size_t> closing(std::size_t at) {
    if (text_[at] != '"' || is_open_) return std::nullopt;
    for (++at; at < text_.size(); at += text_[at] == '\\' ? 2 : 1) {
      if (text_[at] == '"') return at;
    }
    is_open_ = true;
    return std::nullopt;
  }

 private:
  std::string_view text_;
  bool is_open_ = false;
};

void split_line(std::string_view line, std::size_t number, int& braces, std::vector<Item>& items) {
  const std::size_t indent = line.find_first_not_of(" \t");
  std::size_t begin = 0;
  const auto cut = [&](std::size_t end) {
    const std::string_view text = trim(line.substr(begin, end - begin));
    if (!text.empty()) {
      const auto column = static_cast<std::size_t>(text.data() - line.data()) + 1;
      items.push_back({Item::Kind::text, {number, column, std::string(text)}, indent});
    }
    begin = end + 1;
  };
  Quotes quotes(line);
  char previous = 0;
  std::size_t listing = std::string_view::npos;  // the start of an item in which `#` is a character
  for (std::size_t at = 0; at < line.size(); ++at) {
    at = quotes.closing(at).value_or(at);
    const char c = line[at];
    if (c == '#' && at > 0 && is_space(line[at - 1]) && listing != begin) {
      const std::string_view item = line.substr(begin, at - begin);
      if (!contains(item, "string of") && !contains(item, "one of")) return cut(at);
      listing = begin;
    }
    const bool opens = c == '{' && previous == ':';
    if (opens || (c == '}' && braces > 0)) {
      cut(at);
      braces += opens ? 1 : -1;
      items.push_back({opens ? Item::Kind::opening : Item::Kind::closing, {number, at + 1, {c}}, indent});
    } else if (c == ';') {
      cut(at);
    }
    if (!is_space(c)) previous = c;
  }
  cut(line.size());
}

std::size_t end_of_number(std::string_view text, std::size_t at) {
  const auto digits_after = [&](std::string_view mark) {
    const std::size_t first = at + mark.size();
    if (!text.substr(at).starts_with(mark) || first >= text.size() || !is_digit(text[first])) return false;
    for (at = first; at < text.size() && is_digit(text[at]);) ++at;
    return true;
  };
  digits_after("");
  digits_after(".");
  if (!digits_after("e")) digits_after("e-");
  return at;
}

Token token_at(std::string_view text, std::size_t begin, Quotes& quotes) {
  const auto spanning = [&](Token::Kind kind, std::size_t end) {
    return Token{kind, std::string(text.substr(begin, end - begin)), begin, end};
  };
  if (is_digit(text[begin])) return spanning(Token::Kind::number, end_of_number(text, begin));
  std::size_t end = begin;
  while (end < text.size() && (is_alphanumeric(text[end]) || text[end] == '_')) ++end;
  if (end > begin) return spanning(Token::Kind::name, end);
  if (const auto closing = quotes.closing(begin)) {
    Token token{Token::Kind::quoted, "", begin, *closing + 1};
    for (std::size_t at = begin + 1; at < *closing; ++at) token.text += text[text[at] == '\\' ? ++at : at];
    return token;
  }
  for (const auto& [written, meant] : kLongSymbols) {
    if (text.substr(begin).starts_with(written)) {
      return {Token::Kind::symbol, std::string(meant), begin, begin + written.size()};
    }
  }
  for (++end; !is_ascii(text[begin]) && end < text.size() && !is_ascii(text[end]);) ++end;
  return spanning(Token::Kind::symbol, end);
}

}  // namespace

std::vector<Item> split_items(std::string_view text) {
  std::vector<Item> items;
  int braces = 0;
  std::size_t number = 0;
  std::string plain(without_byte_order_mark(text));
  for (const std::string_view space : kOtherSpaces) plain = replace_all(plain, space, " ");
  for (const std::string_view line : lines_of(plain)) {
    ++number;
    if (!trim(line).starts_with('#')) split_line(line, number, braces, items);
  }
  return items;
}

Tokens::Tokens(Source source) : source_(std::move(source)) {
  const std::string_view text = source_.text;
  Quotes quotes(text);
  for (std::size_t at = 0; at < text.size();) {
    at = is_space(text[at]) ? at + 1 : tokens_.emplace_back(token_at(text, at, quotes)).end;
  }
  tokens_.push_back({Token::Kind::end, "", text.size(), text.size()});
}

const Token& Tokens::peek(std::size_t ahead) const {
  return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
}

std::optional<std::size_t> Tokens::find(std::string_view word) const {
  for (std::size_t at = at_; at < tokens_.size(); ++at) {
    if (tokens_[at].is(word)) return at - at_;
  }
  return std::nullopt;
}

bool Tokens::touches(std::size_t ahead) const {
  const std::size_t at = at_ + ahead;
  return at > 0 && at + 1 < tokens_.size() && tokens_[at - 1].end == tokens_[at].begin;
}

const Token& Tokens::take() { return at_end() ? peek() : tokens_[at_++]; }

bool Tokens::accept(std::string_view words) {
  std::size_t ahead = 0;
  while (!words.empty()) {
    if (!peek(ahead++).is(take_token(words))) return false;
  }
  at_ += ahead;
  return true;
}

void Tokens::expect(std::string_view word) {
  if (!accept(word)) fail_expecting(cite(word));
}

void Tokens::expect_end() const {
  if (!at_end()) fail_expecting("the end of the line");
}

Source Tokens::take_source(std::size_t count) {
  const std::size_t begin = peek().begin;
  const std::size_t end = count == 0 ? begin : peek(count - 1).end;
  at_ += count;
  return {source_.line, source_.column + begin, source_.text.substr(begin, end - begin)};
}

void Tokens::fail_expecting(std::string_view what) const {
  fail(fmt::format("expected {}, found {}", what, at_end() ? "nothing" : cite(peek().text)));
}

std::string cite(std::string_view text) {
  if (text.size() <= kMostCited) return fmt::format("`{}`", text);
  std::size_t end = kMostCited;
  while (end > 0 && (text[end] & 0xc0) == 0x80) --end;  // not inside a character
  return fmt::format("`{}...`", text.substr(0, end));
}

std::string in_quotes(std::string_view text) {
  return fmt::format("\"{}\"", replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\""));
}

}  // namespace stress::format
