#include "statement/text/characters.hpp"

#include <boost/locale/utf.hpp>
#include <iterator>

namespace stress::statement {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

constexpr char32_t kReplacementCharacter = U'\ufffd';

constexpr std::string_view kLigatures[] = {"ff", "fi", "fl", "ffi", "ffl"};

struct SymbolInTex {
  std::u32string_view characters;
  std::string_view tex;
};

constexpr SymbolInTex kSymbolsInTex[] = {
    {U"≤≦⩽", "\\le "},  {U"≥≧⩾", "\\ge "},  {U"≠", "\\ne "},       {U"×⋅·∙∗", "\\times "},
    {U"÷", "\\div "},   {U"…⋯⋮⋱︙", "..."}, {U"−–‐‑", "-"},        {U"—―", " -- "},
    {U"‘’′", "'"},      {U"“”„«»", "\""},   {U"∣", "|"},           {U"∼〜", "~"},
    {U"∑Σ", "\\sum "},  {U"∈", "\\in "},    {U"⌊", "\\lfloor "},   {U"⌋", "\\rfloor "},
    {U"⌈", "\\lceil "}, {U"⌉", "\\rceil "}, {U"⇒⟹", "\\implies "}, {U"∧", "\\land "},
    {U"∨", "\\lor "},   {U"≡", "\\equiv "}, {U"⊕", "\\oplus "},    {U"√", "\\sqrt "},
    {U"∏", "\\prod "},  {U"±", "\\pm "},    {U"∉", "\\notin "},    {U"\ue020\u0338", "\\not"},
    {U"ℎ", "h"},        {U"ℓ", "l"},        {U"\u200b", ""},
};

struct ScriptLetters {
  std::string_view opening;
  std::u32string_view small;
  std::string_view plain;
};

constexpr ScriptLetters kScriptLetters[] = {
    {"_{", U"₀₁₂₃₄₅₆₇₈₉₊₋ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", "0123456789+-aehijklmnoprstuvx"},
    {"^{", U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁱᵏᵐⁿᴺ", "0123456789+-ikmnN"},
};

constexpr std::pair<std::string_view, char32_t> kEntities[] = {
    {"lt", '<'},      {"gt", '>'},      {"amp", '&'},   {"quot", '"'},   {"apos", '\''},  {"nbsp", ' '},
    {"thinsp", ' '},  {"le", U'≤'},     {"leq", U'≤'},  {"ge", U'≥'},    {"geq", U'≥'},   {"ne", U'≠'},
    {"times", U'×'},  {"middot", U'·'}, {"sdot", U'·'}, {"minus", '-'},  {"ndash", '-'},  {"mdash", U'—'},
    {"hellip", U'…'}, {"ldquo", '"'},   {"rdquo", '"'}, {"lsquo", '\''}, {"rsquo", '\''},
};

char32_t take_character(std::string_view& rest) {
  auto next = rest.begin();
  const char32_t character = Utf8::decode(next, rest.end());
  const bool valid = boost::locale::utf::is_valid_codepoint(character);
  rest.remove_prefix(valid ? static_cast<std::size_t>(next - rest.begin()) : 1);
  return valid ? character : kReplacementCharacter;
}

void put_character(std::string& text, char32_t character) {
  Utf8::encode(character, std::back_inserter(text));
}

bool is_invisible(char32_t c) {
  return (c < ' ' && c != '\n' && c != '\t') || (c >= 0x7f && c < 0xa0) || c == 0xad || c == 0xfeff ||
         (c >= 0x200c && c <= 0x200f) || (c >= 0x202a && c <= 0x202e) || (c >= 0x2060 && c <= 0x2069);
}

bool is_wide_space(char32_t c) {
  return c == 0xa0 || (c >= 0x2000 && c <= 0x200a) || c == 0x202f || c == 0x205f || c == 0x3000;
}

// Unicode repeats the alphabet in thirteen mathematical styles, the digits in five, and ASCII at full width.
char32_t unstyled(char32_t c) {
  if (c >= 0x1d400 && c <= 0x1d6a3) {
    const char32_t letter = (c - 0x1d400) % 52;
    return letter < 26 ? U'A' + letter : U'a' + letter - 26;
  }
  if (c >= 0x1d7ce && c <= 0x1d7ff) return U'0' + (c - 0x1d7ce) % 10;
  return c >= 0xff01 && c <= 0xff5e && c != U'＄' && c != U'｀' ? c - 0xff01 + U'!' : c;
}

bool put_script(std::string& text, char32_t first, std::string_view& rest) {
  for (const auto& [opening, small, plain] : kScriptLetters) {
    if (small.find(first) == small.npos) continue;
    (text += opening) += plain[small.find(first)];
    for (std::string_view ahead = rest; !ahead.empty(); rest = ahead) {
      const std::size_t position = small.find(take_character(ahead));
      if (position == small.npos) break;
      text += plain[position];
    }
    text += '}';
    return true;
  }
  return false;
}

std::optional<char32_t> entity_character(std::string_view name) {
  for (const auto& [known, character] : kEntities) {
    if (name == known) return character;
  }
  if (!name.starts_with('#')) return std::nullopt;
  const bool hexadecimal = name.starts_with("#x");
  std::uint32_t code = 0;
  std::from_chars(name.data() + (hexadecimal ? 2 : 1), name.data() + name.size(), code,
                  hexadecimal ? 16 : 10);
  const bool harmless = code > ' ' && code != '$' && code != '`' && !is_invisible(code);
  if (!harmless || !boost::locale::utf::is_valid_codepoint(code)) return std::nullopt;
  return is_wide_space(code) ? U' ' : code;
}

}  // namespace

bool is_among(std::string_view word, std::string_view words) {
  if (word.empty()) return false;
  for (std::size_t at = words.find(word); at != words.npos; at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
  }
  return false;
}

std::size_t count_words(std::string_view text) {
  constexpr std::size_t kWord = 6;  // a letter weighs 2, and a syllable 3
  std::size_t words = 0;
  bool in_command = false;
  for (std::size_t weight = 0; !text.empty();) {
    const char32_t c = take_character(text);
    const bool is_letter =
        c < 0x80 ? is_latin(static_cast<char>(c)) : c >= 0xc0 && c < 0x2000 && c != U'×' && c != U'÷';
    const bool is_syllable = c > 0x3040 && c < 0xd7b0;
    in_command = c == '\\' || (in_command && c < 0x80 && is_letter);
    const std::size_t before = weight;
    weight = is_syllable ? weight % kWord + 3 : is_letter && !in_command ? weight + 2 : 0;
    words += weight >= kWord && (before < kWord || is_syllable);
  }
  return words;
}

std::string clean_characters(std::string_view text) {
  std::string clean;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (c == '\r' && !text.starts_with('\n')) clean += '\n';
    if (c >= U'ﬀ' && c <= U'ﬄ') {
      clean += kLigatures[c - U'ﬀ'];
      continue;
    }
    if (!is_invisible(c)) put_character(clean, is_wide_space(c) ? U' ' : c);
  }
  return clean;
}

std::string spell_symbols(std::string_view text) {
  std::string spelt;
  while (!text.empty()) {
    const char32_t c = unstyled(take_character(text));
    if (c < 0x80) {
      spelt += static_cast<char>(c);
      continue;
    }
    const auto known = std::ranges::find_if(kSymbolsInTex, [c](const SymbolInTex& symbol) {
      return symbol.characters.find(c) != std::u32string_view::npos;
    });
    if (known != std::end(kSymbolsInTex)) {
      spelt += known->tex;
    } else if (!put_script(spelt, c, text)) {
      put_character(spelt, c);
    }
  }
  return spelt;
}

std::string decode_entities(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    const bool opens = text[0] == '&';
    decoded += text[0];
    text.remove_prefix(1);
    if (!opens) continue;
    while (text.starts_with("amp;")) text.remove_prefix(4);
    const std::size_t end = text.substr(0, 10).find(';');
    if (const auto character = end == text.npos ? std::nullopt : entity_character(text.substr(0, end))) {
      decoded.pop_back();
      put_character(decoded, *character);
      text.remove_prefix(end + 1);
    }
  }
  return decoded;
}

}  // namespace stress::statement
