#include "statement/text/formulas/atoms.hpp"

#include <utility>

#include "statement/text/characters.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kLongestAttachment = 60;

constexpr std::pair<Atom::Kind, std::string_view> kAtomSymbols[] = {
    {Atom::Kind::relation,
     "<= >= != == < > = \\le \\leq \\leqslant \\ge \\geq \\geqslant \\lt \\gt \\ne \\neq \\in \\notin "
     "\\equiv"},
    {Atom::Kind::operation,
     "+ - * / % \\times \\cdot \\div \\oplus \\pm \\bmod \\mod \\implies \\land \\lor \\not"},
    {Atom::Kind::dots, "\\dots \\ldots \\cdots \\vdots"},
    {Atom::Kind::opening, "( [ { \\{ \\lfloor \\lceil"},
    {Atom::Kind::closing, ") ] } \\} \\rfloor \\rceil"},
    {Atom::Kind::bar, "|"},
    {Atom::Kind::comma, ","},
};

std::optional<Atom::Kind> kind_of_symbol(std::string_view symbol) {
  for (const auto& [kind, symbols] : kAtomSymbols) {
    if (is_among(symbol, symbols)) return kind;
  }
  return std::nullopt;
}

// Of the brackets that start `text`; 0 if they do not close soon.
std::size_t bracketed_length(std::string_view text) {
  const std::size_t pair = text.empty() ? text.npos : std::string_view("{([").find(text[0]);
  if (pair == text.npos) return 0;
  for (std::size_t i = 0, open = 0; i < std::min(text.size(), kLongestAttachment); ++i) {
    open += text[i] == text[0];
    if (text[i] == "})]"[pair] && --open == 0) return i + 1;
  }
  return 0;
}

// Takes what follows as in "_i", "^{5}", "**9" and "[i][j]", with the braces that TeX needs.
std::string take_attachments(std::string_view& rest) {
  std::string attached;
  while (!rest.empty()) {
    const std::size_t mark = rest.starts_with("**") ? 2 : rest[0] == '_' || rest[0] == '^' ? 1 : 0;
    if (mark == 0 && rest[0] != '[') break;
    const std::string_view script = rest.substr(mark);
    std::size_t length = bracketed_length(script);
    const bool bare = length == 0;
    if (bare && mark > 0) {
      const std::size_t sign = script.starts_with('-') ? 1 : 0;
      const std::size_t digits = span_of(script.substr(sign), is_digit);
      length = digits > 0 ? sign + digits : span_of(script, is_latin);
      if (digits == 0 && length > 1 && script.substr(length).starts_with('_')) --length;  // "a_ib_i"
    }
    if (length == 0) break;
    attached.append(rest, 0, mark).append(bare ? "{" : "").append(script, 0, length).append(bare ? "}" : "");
    rest.remove_prefix(mark + length);
  }
  return attached;
}

std::size_t number_length(std::string_view text) {
  std::size_t length = span_of(text, is_digit);
  const auto digits_after = [&](std::string_view mark) {
    return text.substr(length).starts_with(mark) ? span_of(text.substr(length + mark.size()), is_digit) : 0;
  };
  for (const std::string_view gap : {",", " ", "\\,", "'"}) {
    while (digits_after(gap) == 3 && text[0] != '0') length += gap.size() + 3;
  }
  for (const std::string_view mark : {".", "e", "E", "e-", "E-", "e+"}) {
    if (const std::size_t digits = digits_after(mark)) length += mark.size() + digits;
  }
  return length;
}

// With its accents. Another script starts another atom, as after the name in "K개의".
std::size_t latin_word_length(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size() &&
         (is_alphanumeric(text[length]) || contains("\xc3\xc4\xc5", text.substr(length, 1))))
    length += is_ascii(text[length]) ? 1 : 2;
  return length;
}

// Of quoted text, as "YES" and 'a' are, or 0.
std::size_t quoted_length(std::string_view text, bool after_word) {
  if (after_word || (text[0] != '"' && text[0] != '\'')) return 0;
  const std::size_t end = text.substr(0, text[0] == '"' ? kLongestAttachment : 12).find(text[0], 1);
  return end == text.npos ? 0 : end + 1;
}

Atom take_atom(std::string_view& rest, bool after_word) {
  using Kind = Atom::Kind;
  const auto take = [&rest](Kind kind, std::size_t length) {
    Atom atom{kind, std::string(rest.substr(0, length))};
    rest.remove_prefix(atom.text.size());
    if (kind == Kind::word || kind == Kind::number || kind == Kind::closing || kind == Kind::command) {
      atom.text += take_attachments(rest);
    }
    return atom;
  };
  if (is_digit(rest[0])) return take(Kind::number, number_length(rest));
  for (const std::string_view abbreviation : {"i.e.", "e.g.", "i. e.", "e. g.", "a-z", "A-Z", "0-9", "--"}) {
    if (rest.starts_with(abbreviation)) return take(Kind::other, abbreviation.size());
  }
  if (const std::size_t length = latin_word_length(rest)) return take(Kind::word, length);
  if (const std::size_t length = quoted_length(rest, after_word)) return take(Kind::other, length);
  if (rest[0] == '\'' && after_word) return take(Kind::other, 1 + span_of(rest.substr(1), is_latin));
  if (rest.starts_with("..")) return take(Kind::dots, rest.find_first_not_of('.'));
  if (!is_ascii(rest[0])) return take(Kind::other, span_of(rest, [](char c) { return !is_ascii(c); }));
  if (const std::size_t letters = rest[0] == '\\' ? span_of(rest.substr(1), is_latin) : 0) {
    const auto kind = kind_of_symbol(rest.substr(0, 1 + letters));
    std::size_t length = 1 + letters;
    while (!kind && rest.substr(length).starts_with('{') && bracketed_length(rest.substr(length)) > 0) {
      length += bracketed_length(rest.substr(length));
    }
    return take(kind.value_or(Kind::command), length);
  }
  if (const auto kind = contains(rest.substr(0, 2), " ") ? std::nullopt : kind_of_symbol(rest.substr(0, 2))) {
    return take(*kind, 2);
  }
  return take(kind_of_symbol(rest.substr(0, 1)).value_or(Kind::other), 1);
}

}  // namespace

Atoms atoms_of(const Spans& spans) {
  Atoms atoms;
  bool spaced = false;
  for (const auto& [kind, text] : spans) {
    if (kind != Span::Kind::prose) {
      atoms.push_back(
          {kind == Span::Kind::formula ? Atom::Kind::formula : Atom::Kind::literal, text, spaced});
      spaced = false;
      continue;
    }
    for (std::string_view rest = text; !rest.empty();) {
      if (is_space(rest[0])) {
        spaced = true;
        rest.remove_prefix(1);
        continue;
      }
      const Atom::Kind last = atoms.empty() || spaced ? Atom::Kind::other : atoms.back().kind;
      atoms.push_back(take_atom(rest, last == Atom::Kind::word || last >= Atom::Kind::formula));
      atoms.back().spaced = std::exchange(spaced, false);
    }
  }
  return atoms;
}

}  // namespace stress::statement
