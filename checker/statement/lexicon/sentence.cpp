#include "statement/lexicon/sentence.hpp"

#include <boost/locale/utf.hpp>

#include "statement/formula/formula.hpp"

namespace stress::statement {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

constexpr char32_t kFirstUnspaced = 0x2000;  // from here on, each character is a token
constexpr std::size_t kLongestJoinedFormula = 200;

// The first character and its length in bytes.
std::pair<char32_t, std::size_t> first_character(std::string_view text) {
  auto at = text.begin();
  const char32_t character = Utf8::decode(at, text.end());
  return {character, std::max<std::size_t>(at - text.begin(), 1)};
}

bool spells_words(char32_t c) {
  return c < 0x80 ? is_alphanumeric(static_cast<char>(c)) : c >= 0xC0 && c < kFirstUnspaced;
}

// Latin and Cyrillic letters are put in lower case.
std::string take_spelled_word(std::string_view& rest) {
  std::string word;
  while (!rest.empty()) {
    const auto [c, length] = first_character(rest);
    if (!spells_words(c) && !(c == '\'' && rest.size() > 1 && is_alphanumeric(rest[1]))) break;
    Utf8::encode((c >= 'A' && c <= 'Z') || (c >= U'А' && c <= U'Я') ? c + 0x20 : c, std::back_inserter(word));
    rest.remove_prefix(length);
  }
  return word;
}

// With its decimals, and with commas between its thousands.
std::string take_plain_number(std::string_view& rest) {
  const auto digits_at = [&](std::size_t at) {
    return std::min(rest.find_first_not_of("0123456789", at), rest.size()) - at;
  };
  std::size_t end = 1 + digits_at(1);
  while (end < rest.size() && rest[end] == ',' && digits_at(end + 1) == 3) end += 4;
  if (end < rest.size() && rest[end] == '.' && digits_at(end + 1) > 0) end += 1 + digits_at(end + 1);
  const std::string number = replace_all(rest.substr(0, end), ",", "");
  rest.remove_prefix(end);
  return number;
}

Token formula_token(std::string text, std::size_t offset) {
  Token token{Token::Kind::formula, std::move(text), std::nullopt, offset};
  try {
    token.term = parse_formula(token.text);
  } catch (const Unreadable&) {  // whoever needs it says so
  }
  return token;
}

// Authors put the dollars of "$n$ ($1 <= n$)" and "$x != y$" in other places too.
void add_formula(Tokens& tokens, std::string_view text, std::size_t offset) {
  Token token = formula_token(std::string(trim(text)), offset);
  const auto add_mark = [&](char mark) {
    tokens.push_back({Token::Kind::mark, {mark}, std::nullopt, offset});
  };
  if (!token.term && token.text.starts_with('(') && !contains(token.text, ")")) {
    add_mark('(');
    return tokens.push_back(formula_token(token.text.substr(1), offset));
  }
  if (!token.term && token.text.ends_with(')')) {
    const std::string inner = token.text.substr(0, token.text.size() - 1);
    const std::size_t open = inner.find('(');
    const Token head = formula_token(std::string(trim(inner.substr(0, open))), offset);
    const Token aside = open == inner.npos ? head : formula_token(inner.substr(open + 1), offset);
    if (head.term && (aside.term || aside.text.starts_with('='))) {
      tokens.push_back(head);
      if (!aside.term) return;  // "2^17 (= 131072)"
      if (open != inner.npos) add_mark('('), tokens.push_back(aside);
      return add_mark(')');
    }
  }
  const Token* last = tokens.empty() || tokens.back().kind != Token::Kind::formula ? nullptr : &tokens.back();
  const bool is_thousands = last != nullptr && contains(last->text, "<") && is_digit(last->text.back()) &&
                            token.text.find_first_not_of("0123456789 ") == token.text.npos;
  if (last != nullptr && (!token.term || !last->term || is_thousands) &&
      last->text.size() < kLongestJoinedFormula) {
    Token joined = formula_token(last->text + " " + token.text, last->offset);
    if (joined.term || (!token.text.empty() && contains("<=>", token.text.substr(token.text.size() - 1)))) {
      tokens.back() = std::move(joined);
      return;
    }
  }
  tokens.push_back(std::move(token));
}

}  // namespace

Tokens tokens_of(std::string_view sentence) {
  Tokens tokens;
  for (std::string_view rest = sentence; !rest.empty();) {
    const std::size_t offset = sentence.size() - rest.size();
    const auto [first, length] = first_character(rest);
    const std::size_t close = first == '$' || first == '`' ? rest.find(rest[0], 1) : std::string_view::npos;
    const bool is_sign =
        first == '-' && rest.size() > 1 && is_digit(rest[1]) && (offset == 0 || sentence[offset - 1] == ' ');
    if (close != std::string_view::npos) {
      std::string_view inner = rest.substr(1, close - 1);
      rest.remove_prefix(close + 1);
      if (first == '`') {
        tokens.push_back({Token::Kind::literal, std::string(inner), std::nullopt, offset});
        continue;
      }
      inner = trim(inner);
      const bool ends_phrase = inner.ends_with(',') || (inner.ends_with('.') && !inner.ends_with("..."));
      add_formula(tokens, inner.substr(0, inner.size() - (ends_phrase ? 1 : 0)), offset);
      if (ends_phrase) tokens.push_back({Token::Kind::mark, {inner.back()}, std::nullopt, offset + close});
    } else if (is_digit(rest[0]) || is_sign) {
      tokens.push_back(formula_token(take_plain_number(rest), offset));
    } else if (spells_words(first)) {
      tokens.push_back({Token::Kind::word, take_spelled_word(rest), std::nullopt, offset});
    } else {
      // A hyphen inside a word is a space, so that "non-empty" and "non empty" are one phrase.
      const bool is_hyphen =
          first == '-' && offset > 0 && sentence[offset - 1] != ' ' && rest.size() > 1 && rest[1] != ' ' &&
          !(sentence[offset - 1] == rest[1] && contains("'\"`", rest.substr(1, 1)));  // 'a'-'z'
      if (!is_space(rest[0]) && !is_hyphen)
        tokens.push_back({first < 0x3040 ? Token::Kind::mark : Token::Kind::word,
                          std::string(rest.substr(0, length)), std::nullopt, offset});
      rest.remove_prefix(length);
    }
  }
  return tokens;
}

bool continues_word(const Tokens& tokens, std::size_t at) {
  if (at == 0 || at >= tokens.size()) return false;
  const Token& before = tokens[at - 1];
  return before.kind == Token::Kind::word && tokens[at].kind == Token::Kind::word &&
         before.offset + before.text.size() == tokens[at].offset && !is_ascii(before.text[0]);
}

Sentences sentences_in(const Document& document) {
  Sentences sentences;
  for (std::size_t i = 0; i < document.blocks.size(); ++i) {
    const Document::Block& block = document.blocks[i];
    if (block.kind != Document::Block::Kind::text) continue;
    for (const std::string& text : block.lines)
      sentences.push_back({text, tokens_of(text), block.section, block.line, i, block.depth});
  }
  return sentences;
}

std::string text_of(const Passage& passage, const Sentences& sentences) {
  const Sentence& sentence = sentences[passage.sentence];
  const auto offset = [&](std::size_t at) {
    return at < sentence.tokens.size() ? sentence.tokens[at].offset : sentence.text.size();
  };
  return std::string(
      trim(sentence.text.substr(offset(passage.begin), offset(passage.end) - offset(passage.begin))));
}

}  // namespace stress::statement
