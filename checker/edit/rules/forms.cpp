#include "edit/rules/rules.hpp"

namespace stress::edit {
namespace {

using enum Spot::Trait;

// A larger expression to put in place of E. V stands for a nearby variable, P for another nearby number, M
// for a modulus, C for a condition, and K for a number that was expected. $ is the prefix of the library's
// functions.
struct Form {
  std::string_view name;
  double cost;
  unsigned kind;    // E must be of it,
  unsigned where;   // have one of these traits,
  unsigned unless;  // and none of these
  // Empty where it is as in the column before; "-" where there is none.
  std::string_view cpp;
  std::string_view c = {};
  std::string_view java = {};
  std::string_view python = {};
};

constexpr unsigned kAnywhere = ~0U;
constexpr unsigned kOuter = whole | bound;
constexpr unsigned kCounted = literal | offset;  // its constant is changed instead

constexpr std::string_view kOffByOne = "off by one";
constexpr std::string_view kModulus = "a missing modulus";
constexpr std::string_view kWider = "a wider type";
constexpr std::string_view kTerm = "a missing term";
constexpr std::string_view kValue = "another value";
constexpr std::string_view kClamp = "a missing bound";
constexpr std::string_view kConversion = "a missing conversion";

// clang-format off
constexpr Form kForms[] = {
    {kOffByOne, 1.7, number, bound, kCounted, "E + 1"},
    {kOffByOne, 1.7, number, bound, kCounted, "E - 1"},
    {kOffByOne, 2.4, number, whole, kCounted, "E + 1"},
    {kOffByOne, 2.4, number, whole, kCounted, "E - 1"},
    {kOffByOne, 3, number, kAnywhere, kCounted | summand, "E + 1"},
    {kOffByOne, 3, number, kAnywhere, kCounted | summand, "E - 1"},
    {"off by two", 4.5, number, kOuter, kCounted, "E + 2"},
    {"off by two", 4.5, number, kOuter, kCounted, "E - 2"},
    {"more room", 5, number, bound, kCounted, "E + 10"},
    {kModulus, 2, number, output, literal, "E % M"},
    {kModulus, 2.7, number, whole | product, literal, "E % M"},
    {kModulus, 3, number, output | difference, literal, "(E % M + M) % M", "", "", "-"},
    {kWider, 2, number, factor, literal, "(long long) E", "", "(long) E", "-"},
    {kWider, 3.5, number, summand, literal, "(long long) E", "", "(long) E", "-"},
    {kWider, 2.8, number, dividend, 0, "(double) E", "", "", "-"},
    {"a signed size", 3, number, size, 0, "(int) E", "", "-"},
    {kConversion, 3.5, number, whole, literal, "(long long) E", "", "(long) E", "int(E)"},
    {kConversion, 4.5, number, whole, literal, "$llround(E)", "", "$round(E)"},
    {"a missing sign", 3.3, number, whole | difference, literal, "$abs(E)"},
    {"a missing sign", 4, number, kAnywhere, literal | summand, "-E"},
    {"a factor of two", 4.2, number, kAnywhere, literal, "2 * E"},
    {"a factor of two", 4.5, number, kOuter, literal, "E / 2", "", "", "E // 2"},
    {"a missing square", 5, number, lookup, 0, "E * E"},
    {kClamp, 3.5, number, kOuter | difference, literal, "$max(E, 0)", "E > 0 ? E : 0", "$max(E, 0)"},
    {kClamp, 3.6, number, whole | difference, literal, "$max(E, 0LL)", "-"},
    {kClamp, 4.5, number, kOuter, literal, "$max(E, 1)", "E > 1 ? E : 1", "$max(E, 1)"},
    {kClamp, 5, number, kOuter, literal, "$min(E, V)", "E < V ? E : V", "$min(E, V)"},
    {kClamp, 5.2, number, kOuter, literal, "$max(E, V)", "E > V ? E : V", "$max(E, V)"},
    {kValue, 3.6, number, literal, 0, "V"},
    {kValue, 5, number, literal, 0, "V - 1"},
    {kValue, 5, number, literal, 0, "V + 1"},
    {kValue, 3.8, number, kAnywhere, literal, "0"},
    {kValue, 3.9, number, kAnywhere, literal, "1"},
    {kValue, 4.3, number, output, literal, "K"},
    {kValue, 4.4, number, kAnywhere, literal, "V"},
    {kValue, 4.6, number, kAnywhere, 0, "P"},
    {kValue, 5.5, number, bound, literal, "1000000"},
    {kValue, 5.5, number, bound, literal, "100"},
    {kTerm, 5.2, number, kOuter, literal, "E + V"},
    {kTerm, 5.2, number, kOuter, literal, "E - V"},
    {kTerm, 5.6, number, kAnywhere, literal, "E * V"},
    {kTerm, 5.8, number, kAnywhere, literal, "E / V", "", "", "E // V"},
    {kTerm, 5.8, number, kAnywhere, literal, "E % V"},
    {kTerm, 6.2, number, kAnywhere, literal, "-", "", "", "E / V"},
    {kTerm, 6.3, number, kOuter, literal, "V - E"},
    {kTerm, 6.5, number, kOuter, literal, "E + P"},
    {kTerm, 6.5, number, kOuter, literal, "E - P"},
    {"the opposite condition", 3, condition, kAnywhere, 0, "!E", "", "", "not E"},
    {"a dropped condition", 3, condition, kAnywhere, 0, "true", "1", "true", "True"},
    {"a dropped condition", 3.2, condition, kAnywhere, 0, "false", "0", "false", "False"},
    {"another condition", 5.5, condition, kAnywhere, 0, "C"},
    {"a missing condition", 4.8, condition, kAnywhere, 0, "E && C", "", "", "E and C"},
    {"a missing condition", 5, condition, kAnywhere, 0, "E || C", "", "", "E or C"},
    {"a special case", 6.5, number, output, 0, "C ? K : E", "", "", "K if C else E"},
    {kConversion, 3.3, sequence, kOuter, literal, "-", "", "", "sorted(E)"},
    {kConversion, 3.5, sequence, kOuter, literal, "-", "", "", "set(E)"},
    {kConversion, 3.5, sequence, kOuter, literal, "-", "", "", "E[::-1]"},
    {kConversion, 4, sequence, kOuter, literal, "-", "", "", "sorted(set(E))"},
    {kConversion, 4, sequence, kAnywhere, literal, "-", "", "", "int(E)"},
    {kConversion, 4, sequence, kOuter, literal, "-", "", "", "E[:]"},
    {kConversion, 4.2, sequence, kOuter, literal, "-", "", "", "E[1:]"},
    {kConversion, 4.2, sequence, kOuter, literal, "-", "", "", "E[:-1]"},
    {kConversion, 4.2, sequence, whole, literal, "-", "", "", "E.strip()"},
    {kConversion, 2.5, sequence, output, literal, "-", "", "", "*E"},
    {kConversion, 3, sequence, output, literal, "-", "", "", "\"\".join(E)"},
};
// clang-format on

constexpr double kCostWithoutLargeNumbers = 3;
constexpr std::size_t kMostExpected = 2;

std::string_view pattern_of(const Form& form, Dialect dialect) {
  std::string_view pattern = form.cpp;
  for (const auto& [column, own] :
       {std::pair{Dialect::c, form.c}, {Dialect::java, form.java}, {Dialect::python, form.python}}) {
    if (dialect == Dialect::cpp) break;
    if (!own.empty()) pattern = own;
    if (dialect == column) break;
  }
  return pattern;
}

// A pattern, parsed as the code that it will become.
struct Template {
  struct Blank {
    Span span;
    Binding least;
  };

  Template(std::string_view pattern, Dialect dialect) : source(std::string(pattern), dialect) {
    const Lexemes tokens(source, source.whole());
    const Node root = parse_expression(tokens, 0, tokens.size());
    binding = root.binding;
    find_blanks(root, Binding::none);
  }

  void find_blanks(const Node& node, Binding least) {
    if (node.kind == Node::Kind::name && is_among(node.symbol, "E V P M C K"))
      blanks.push_back({node.span, least});
    for (const Node& child : node.children) find_blanks(child, node.needs_of(child));
  }

  Source source;
  Binding binding;
  std::vector<Blank> blanks;
};

Pieces pieces_for(char letter, const Spot& spot) {
  if (letter == 'E') return {{std::string(spot.text()), 0, spot.node->binding}};
  if (letter == 'V') return spot.nearby.numbers;
  if (letter == 'P') return spot.nearby.elements;
  if (letter == 'M') return spot.nearby.moduli;
  if (letter == 'C') return spot.nearby.conditions;
  Pieces expected;
  for (const std::string& word : spot.clues.expected) {
    if (to_number<int>(word) && expected.size() < kMostExpected)
      expected.push_back({word, 0, word[0] == '-' ? Binding::prefix : Binding::operand});
  }
  return expected;
}

void fill(const Template& form, std::map<char, const Piece*>& chosen, double cost, const Spot& spot) {
  Changes filled;
  for (const auto& [span, least] : form.blanks) {
    const char letter = form.source[span][0];
    if (chosen.contains(letter)) {
      filled.push_back({span, enclosed(*chosen[letter], least)});
      continue;
    }
    for (const Piece& piece : pieces_for(letter, spot)) {
      chosen[letter] = &piece;
      fill(form, chosen, cost + piece.cost, spot);
    }
    chosen.erase(letter);
    return;
  }
  const bool is_one_blank = form.source.whole().end == 1 && !chosen.empty();
  spot.offer_instead(cost, {form.source.changed(form.source.whole(), filled), 0,
                            is_one_blank ? chosen.begin()->second->binding : form.binding});
}

}  // namespace

void offer_forms(const Spot& spot) {
  const Dialect dialect = spot.source.dialect();
  Spot named = spot;
  for (const Form& form : kForms) {
    const std::string_view pattern = pattern_of(form, dialect);
    if (!spot.is(form.kind) || !spot.is(form.where) || spot.is(form.unless) || pattern == "-") continue;
    const bool needs_large_numbers = form.name == kModulus || (form.name == kWider && form.where != dividend);
    named.rule = form.name;
    std::map<char, const Piece*> chosen;
    fill({replace_all(pattern, "$", spot.outline.library), dialect}, chosen,
         form.cost + (needs_large_numbers && !spot.clues.has_large_numbers ? kCostWithoutLargeNumbers : 0),
         named);
  }
}

}  // namespace stress::edit
