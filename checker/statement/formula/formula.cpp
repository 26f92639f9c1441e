#include "statement/formula/formula.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "util/text.hpp"

namespace stress::statement {
namespace {

constexpr std::size_t kLongestFormula = 2000;
constexpr int kDeepestFormula = 60;

constexpr std::array<std::string_view, 7> kRelations{"<=", ">=", "!=", "<", ">", "=", "in"};
constexpr std::array<std::string_view, 5> kOperatorWords{"in", "and", "or", "mod", "if"};
constexpr std::array<std::string_view, 5> kFunctions{"min", "max", "gcd", "floor", "ceil"};

bool is_formula_letter(char c) { return is_alphanumeric(c) && !is_digit(c); }

Term list_or_item(Terms items) {
  return items.size() == 1 ? items[0] : Term{Term::Kind::list, "", std::move(items)};
}

// Whether "a < b, c < d" says the same of two pairs, as of l_1, r_1, l_2, r_2 or of x_1, x_2, y_1, y_2.
bool are_parallel(const Term& a, const Term& b, const Term& c, const Term& d) {
  const auto are_akin = [](const Term& x, const Term& y) {
    return x.text.substr(0, 1) == y.text.substr(0, 1);
  };
  return are_akin(a, b) ? are_akin(c, d) && !are_akin(a, c) : are_akin(a, c) && are_akin(b, d);
}

// In "1 <= a <= n, 1 <= b <= m" a comma ends a chain, and in "1 <= a, b <= n" it does not. Returns how many
// items of the list at `at` belong to the chain that starts at `start`.
std::size_t items_in_chain(const Terms& parts, std::size_t start, std::size_t at) {
  const Terms& items = parts[at].parts;
  const std::string& before = parts[at - 1].text;
  const std::string& after = parts[at + 1].text;
  if (!has_names(items.back())) return items.size() - 1;
  if (before == "=" && items.size() > 2) return items.size() - 1;
  if (!has_names(items.front()) || before[0] != after[0] || before == "=" || before == "!=") return 1;
  if (at == start + 2 && parts[start].is(Term::Kind::name) && parts[at + 2].is(Term::Kind::name)) {
    if (items.size() == 2 && are_parallel(parts[start], items[0], items[1], parts[at + 2])) return 1;
    throw Unreadable("a comma that may end a relation, or continue a list");
  }
  return items.size();
}

Term separated_chains(Terms parts) {
  Terms chains;
  Term chain{Term::Kind::chain, "", {}};
  for (std::size_t start = 0, at = 0; at < parts.size(); ++at) {
    if (at > 0 && at + 1 < parts.size() && parts[at].is(Term::Kind::list)) {
      const Terms items = parts[at].parts;
      const auto end = items.begin() + static_cast<std::ptrdiff_t>(items_in_chain(parts, start, at));
      if (end != items.end()) {
        chain.parts.push_back(list_or_item({items.begin(), end}));
        chains.push_back(chain);
        chain.parts.clear();
        parts[at] = list_or_item({end, items.end()});
        start = at;
      }
    }
    chain.parts.push_back(parts[at]);
  }
  chains.push_back(chain);
  return chains.size() == 1 ? chain : call_term("and", chains);
}

class FormulaParser {
 public:
  explicit FormulaParser(std::string_view text) : rest_(trim(text)) {
    if (text.size() > kLongestFormula) throw Unreadable("a formula that is too long");
  }

  Term whole() {
    Term term = implication();
    if (!rest_.empty()) fail();
    return term;
  }

  PictureLine picture_line() {
    PictureLine line;
    in_picture_ = true;
    while (!rest_.empty()) {
      const bool touches = !after_space_ && !line.items.empty() && line.items.back().is(Term::Kind::name);
      if (line.items.empty() && contains("+-?!", rest_.substr(0, 1))) {
        line.items.push_back({Term::Kind::literal, advance(1), {}});
        continue;
      }
      line.items.push_back(take(":") ? Term{Term::Kind::dots, "", {}} : atom());
      line.is_unspaced |= touches && has_subscripts(line.items.back());
    }
    return line;
  }

 private:
  [[noreturn]] void fail() const {
    throw Unreadable(rest_.empty() ? "a formula that ends too soon"
                                   : "unexpected '" + abridge(rest_, 60) + "'");
  }

  // Counts whatever makes a term deeper, until the end of the enclosing atom.
  void deepen() {
    if (++depth_ > kDeepestFormula) throw Unreadable("a formula that is nested too deeply");
  }

  std::string advance(std::size_t length) {
    std::string taken(rest_.substr(0, length));
    rest_.remove_prefix(taken.size());
    after_space_ = !rest_.empty() && is_space(rest_[0]);
    rest_ = trim(rest_);
    return taken;
  }

  [[nodiscard]] std::size_t end_of(bool (*test)(char), std::size_t from = 0) const {
    while (from < rest_.size() && test(rest_[from])) ++from;
    return from;
  }

  [[nodiscard]] std::string_view word() const { return rest_.substr(0, end_of(is_formula_letter)); }

  bool take(std::string_view token) {
    if (is_formula_letter(token[0]) ? word() != token : !rest_.starts_with(token)) return false;
    advance(token.size());
    return true;
  }

  void expect(std::string_view token) {
    if (!take(token)) fail();
  }

  Term implication() {
    Term left = joined("or");
    if (take("if")) return call_term("=>", {joined("or"), left});
    if (!take("=>")) return left;
    deepen();
    return call_term("=>", {left, implication()});
  }

  Term joined(const std::string& connective) {
    Terms parts;
    do parts.push_back(connective == "or" ? joined("and") : chain());
    while (take(connective) || (connective == "and" && take(";")));
    return parts.size() == 1 ? parts[0] : call_term(connective, parts);
  }

  Term chain() {
    Terms parts{list_or_item(items())};
    while (!rest_.starts_with("=>")) {
      const auto relation = std::ranges::find_if(kRelations, [&](auto token) { return take(token); });
      if (relation == kRelations.end()) break;
      parts.push_back({Term::Kind::literal, std::string(*relation), {}});
      parts.push_back(list_or_item(items()));
    }
    if (parts.size() == 1) return parts[0];
    Term term = separated_chains(parts);
    while (opens_condition()) {
      const Term aside = atom();
      // "(i < n)" says where the relation holds, but "(a_i != b_i)" says more of its values.
      const auto is_repeated = [&](const Term& side) {
        return has_subscripts(side) && any_part(term, [&](const Term& part) { return part == side; });
      };
      const bool says_more =
          aside.is(Term::Kind::chain) && is_repeated(aside.parts[0]) && is_repeated(aside.parts[2]);
      term = says_more ? call_term("and", {term, aside}) : call_term("=>", {aside, term});
    }
    return term;
  }

  Terms items() {
    Terms terms{sum()};
    while ((take(",") && (in_arguments_ || !opens_condition()) && word() != "if") ||
           rest_.starts_with("...") || (terms.back().is(Term::Kind::dots) && opens_factor())) {
      terms.push_back(sum());
    }
    return terms;
  }

  Term sum() {
    Terms parts{take("-") ? call_term("-", {product()}) : product()};
    while (rest_.starts_with('+') || rest_.starts_with('-')) {
      parts.push_back(advance(1) == "-" ? call_term("-", {product()}) : product());
    }
    return parts.size() == 1 ? parts[0] : call_term("+", parts);
  }

  [[nodiscard]] bool opens_condition() const {
    if (!rest_.starts_with('(')) return false;
    int open = 0;
    for (std::size_t at = 0; at < rest_.size() && (at == 0 || open > 0); ++at) {
      open += static_cast<int>(contains("({", rest_.substr(at, 1))) - contains(")}", rest_.substr(at, 1));
      if (open == 1 && (contains("<=>", rest_.substr(at, 1)) || rest_.substr(at, 4) == " in ")) return true;
    }
    return false;
  }

  [[nodiscard]] bool opens_factor() const {
    if (rest_.starts_with('(')) return !opens_condition();
    if (rest_.starts_with('|')) return !in_bars_;
    return !word().empty() && !has(kOperatorWords, word());
  }

  Term product() {
    const int outer_depth = depth_;
    Term term = power();
    while (!term.is(Term::Kind::dots)) {
      if (take("/")) {
        term = call_term("/", {term, power()});
      } else if (take("mod") || take("%")) {
        term = call_term("%", {term, power()});
      } else if (take("*") || opens_factor()) {
        term = call_term("*", {term, power()});
      } else {
        break;
      }
      deepen();
    }
    depth_ = outer_depth;
    return term;
  }

  Term power() {
    Term base = atom();
    return take("^") ? call_term("^", {base, list_or_item(script())}) : base;
  }

  Terms script() { return take("{") ? enclosed_items("}") : Terms{atom()}; }

  Terms enclosed_items(std::string_view close, bool are_arguments = false) {
    const bool outer_arguments = std::exchange(in_arguments_, are_arguments);
    const Term inner = enclosed(close);
    in_arguments_ = outer_arguments;
    return inner.is(Term::Kind::list) ? inner.parts : Terms{inner};
  }

  Term enclosed(std::string_view close) {
    const bool outer_bars = std::exchange(in_bars_, close == "|");
    const bool outer_picture = std::exchange(in_picture_, false);
    Term inner = close == "|" ? sum() : implication();
    in_bars_ = outer_bars;
    in_picture_ = outer_picture;
    expect(close);
    return inner;
  }

  Term atom() {
    const int outer_depth = depth_;
    deepen();
    Term term = bare_atom();
    depth_ = outer_depth;
    return term;
  }

  Term bare_atom() {
    if (take("...")) return {Term::Kind::dots, "", {}};
    if (take("|")) return call_term("abs", {enclosed("|")});
    if (take("{")) return {Term::Kind::set, "", enclosed_items("}")};
    if (take("(")) {
      const Terms inner = enclosed_items(")");
      return inner.size() == 1 ? inner[0] : Term{Term::Kind::tuple, "", inner};
    }
    if (!in_picture_ && take("[")) {
      const Terms ends = enclosed_items("]");
      if (ends.size() != 2) fail();
      return {Term::Kind::set, "", {ends[0], {Term::Kind::dots, "", {}}, ends[1]}};
    }
    if (rest_.starts_with('`')) return literal();
    if (end_of(is_digit) > 0) return number();
    if (word().empty()) fail();
    if (!in_picture_ && take("sum")) return summation();
    return name_or_call();
  }

  Term literal() {
    const std::size_t close = rest_.find('`', 1);
    if (close == std::string_view::npos || close == 1) fail();
    std::string text = advance(close + 1).substr(1, close - 1);
    if (text.size() > 2 && text[0] == text.back() && contains("'\"", text.substr(0, 1))) {
      text = text.substr(1, text.size() - 2);
    }
    return {Term::Kind::literal, text, {}};
  }

  Term number() {
    std::size_t end = end_of(is_digit);
    for (const char mark : {'.', 'e'}) {
      if (end < rest_.size() && rest_[end] == mark && end_of(is_digit, end + 1) > end + 1)
        end = end_of(is_digit, end + 1);
    }
    // Thousands may be set apart by spaces.
    while (!in_picture_ && end < rest_.size() && rest_[end] == ' ' && end_of(is_digit, end + 1) == end + 4)
      end += 4;
    return {Term::Kind::number, replace_all(advance(end), " ", ""), {}};
  }

  // Of "sum_{i=1}^{n} a_{i}", "sum_{0 <= i < n} a_{i}", or "sum a_{i}".
  Term summation() {
    if (!take("_")) return call_term("added", {product()});
    const Term start = list_or_item(script());
    if (start.is_bare_name()) return call_term("added", {product()});
    if (const Terms& ends = start.parts; start.is(Term::Kind::chain) && ends.size() == 5 &&
                                         ends[1].text == "<=" && ends[2].is_bare_name() &&
                                         ends[3].text[0] == '<') {
      const Term last = minus(ends[4], number_term(ends[3].text == "<" ? 1 : 0));
      return call_term("added", {{Term::Kind::run, ends[2].text, {ends[0], last, product()}}});
    }
    if (!start.is(Term::Kind::chain) || !start.parts[0].is_bare_name() || start.parts[1].text != "=") fail();
    expect("^");
    const Term last = list_or_item(script());
    return call_term("added", {{Term::Kind::run, start.parts[0].text, {start.parts[2], last, product()}}});
  }

  Term name_or_call() {
    Term name = name_term(advance(end_of([](char c) { return c == '\''; }, end_of(is_alphanumeric))));
    if (!in_picture_ && has(kFunctions, name.text)) {
      if (take("(")) return call_term(name.text, enclosed_items(")", true));
      if (take("{")) return call_term(name.text, enclosed_items("}"));
    }
    if (take("_")) name.parts = script();
    while (take("[")) name.parts.push_back(enclosed("]"));
    for (Term& subscript : name.parts) {
      if (subscript.is(Term::Kind::set) && subscript.parts.size() == 1) subscript = Term(subscript.parts[0]);
      subscript = simplified(subscript);
    }
    return name;
  }

  std::string_view rest_;
  int depth_ = 0;
  bool after_space_ = false;
  bool in_arguments_ = false;
  bool in_bars_ = false;
  bool in_picture_ = false;
};

}  // namespace

Term parse_formula(std::string_view text) { return FormulaParser(text).whole(); }

PictureLine parse_picture_line(std::string_view text) { return FormulaParser(text).picture_line(); }

}  // namespace stress::statement
