#include "statement/text/formulas/flattened.hpp"

#include <fmt/core.h>

#include "statement/text/characters.hpp"

namespace stress::statement {
namespace {

using AtomKind = Atom::Kind;

bool atom_is(const Atoms& atoms, std::size_t at, AtomKind kind) {
  return at < atoms.size() && atoms[at].kind == kind;
}

bool atom_reads(const Atoms& atoms, std::size_t at, std::string_view texts) {
  return at < atoms.size() && atoms[at].kind < AtomKind::formula && is_among(atoms[at].text, texts);
}

// What follows the first letter of a word.
std::string_view tail_of(const Atom& atom) {
  return atom.kind == AtomKind::word ? std::string_view(atom.text).substr(1) : "";
}

bool is_position(std::string_view tail) { return tail.size() < 3 && to_number<unsigned>(tail); }

// Whether the names around this one, with only commas and bars between, reach a relation.
bool is_compared(const Atoms& atoms, std::size_t at) {
  for (const std::size_t step : {std::size_t{1}, ~std::size_t{0}}) {
    for (std::size_t i = at + step, seen = 0; i < atoms.size() && seen < 12; i += step, ++seen) {
      if (atoms[i].kind == AtomKind::relation) return true;
      const bool name = atoms[i].kind == AtomKind::word && seen > 0 && atoms[i].text.size() < 3;
      if (!name && !atom_reads(atoms, i, ", |")) break;
    }
  }
  return false;
}

bool follows_dots(const Atoms& atoms, std::size_t at) {
  const bool separated = atom_is(atoms, at - 1, AtomKind::comma) ||
                         atom_is(atoms, at - 1, AtomKind::relation) ||
                         atom_is(atoms, at - 1, AtomKind::operation);
  return atom_is(atoms, at - (separated ? 2 : 1), AtomKind::dots);
}

// How many of the next atoms were part of this one's subscript: "- 1" in "..., an - 1", ", j" in "ai, j".
std::size_t rest_of_subscript(const Atoms& atoms, std::size_t at) {
  const bool last = follows_dots(atoms, at);
  if (last && atom_reads(atoms, at + 1, "- +") && atom_reads(atoms, at + 2, "1 2")) return 2;
  if (tail_of(atoms[at]) != "i" || !atom_is(atoms, at + 1, AtomKind::comma) || at + 2 >= atoms.size())
    return 0;
  const bool listed = atom_reads(atoms, at + 2, "1 2 3") && atom_is(atoms, at + 3, AtomKind::comma);
  return atom_reads(atoms, at + 2, "j") || listed || (last && atoms[at + 2].text.size() == 1) ? 2 : 0;
}

// In a layout only a space ends a subscript: "AN-1", "A1,2".
std::size_t rest_of_item(const Atoms& atoms, std::size_t at) {
  std::size_t more = 0;
  while (atom_reads(atoms, at + more + 1, "- + ,") && at + more + 2 < atoms.size() &&
         !atoms[at + more + 1].spaced && !atoms[at + more + 2].spaced &&
         atoms[at + more + 2].text.size() == 1) {
    more += 2;
  }
  return more;
}

bool has_lost_subscript(const Atoms& atoms, std::size_t at, bool layout) {
  const std::string_view tail = tail_of(atoms[at]);
  if (is_position(tail) || (layout && tail.size() == 1)) return true;
  if (tail.size() < 3 && follows_dots(atoms, at)) return !tail.empty();
  // "ai + 1" may be either of two things, so it stays what no reader knows.
  if (atom_reads(atoms, at + 1, "- +") && atom_reads(atoms, at + 2, "1 2")) return false;
  return is_among(tail, "i j ij") || (is_among(tail, "n m k N M K") && is_compared(atoms, at));
}

}  // namespace

std::optional<std::string> as_power(const std::string& digits) {
  const std::string exponent = digits.substr(std::min<std::size_t>(digits.size(), 2));
  const auto value = to_number<unsigned>(exponent);
  if (digits.starts_with("10") && value && exponent[0] != '0') {
    if ((*value > 1 && *value <= 18) || *value % 100 == 0) return "10^" + exponent;
  }
  if (digits[0] == '2' && is_among(digits.substr(1), "15 16 17 18 20 28 29 30 31 32 60 61 62 63 64")) {
    return "2^" + digits.substr(1);
  }
  return std::nullopt;
}

std::set<char> flattened_letters(const Atoms& atoms) {
  std::set<char> letters;
  for (std::size_t at = 0; at < atoms.size(); ++at) {
    const std::string_view tail = tail_of(atoms[at]);
    if (tail == "1" || (is_among(tail, "i j ij") && is_compared(atoms, at)))
      letters.insert(atoms[at].text[0]);
  }
  return letters;
}

void restore_scripts(Atoms& atoms, const std::set<char>& letters, bool layout) {
  Atoms restored;
  for (std::size_t at = 0; at < atoms.size(); ++at) {
    Atom atom = atoms[at];
    if (atom.kind == AtomKind::word && letters.contains(atom.text[0]) &&
        has_lost_subscript(atoms, at, layout)) {
      std::string subscript(tail_of(atom) == "ij" ? "i,j" : tail_of(atom));
      const std::size_t last = at + (layout ? rest_of_item(atoms, at) : rest_of_subscript(atoms, at));
      while (at < last) subscript += atoms[++at].text;
      atom.text = fmt::format("{}_{{{}}}", atom.text[0], subscript);
    } else if (atom_reads(atoms, at, "10 2") && atom_is(atoms, at + 1, AtomKind::number) &&
               (atom_is(atoms, at - 1, AtomKind::relation) || atom_reads(atoms, at - 1, "\\times -")) &&
               !atom_is(atoms, at + 2, AtomKind::relation) && as_power(atom.text + atoms[at + 1].text)) {
      atom.text += "^{" + atoms[++at].text + "}";
    }
    restored.push_back(std::move(atom));
  }
  atoms = std::move(restored);
}

std::string without_assurance(const std::string& number) {
  if (!number.ends_with(".0")) return number;
  const std::string digits = number.substr(0, number.size() - 2);
  return as_power(digits) ? digits : number;
}

}  // namespace stress::statement
