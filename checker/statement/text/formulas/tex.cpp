#include "statement/text/formulas/tex.hpp"

#include "statement/text/characters.hpp"
#include "statement/text/document.hpp"
#include "util/error.hpp"

namespace stress::statement {
namespace {

struct TexSymbol {
  std::string_view commands;
  std::string_view plain;
};

constexpr TexSymbol kTexSymbols[] = {
    {"le leq leqq leqslant", " <= "},
    {"ge geq geqq geqslant", " >= "},
    {"lt", " < "},
    {"gt", " > "},
    {"ne neq", " != "},
    {"times cdot ast", "*"},
    {"div", "/"},
    {"dots ldots cdots vdots ddots dotsc dotsb dotsm dotso", "..."},
    {"lfloor", " floor("},
    {"lceil", " ceil("},
    {"rfloor rceil", ")"},
    {"lvert rvert vert mid", "|"},
    {"lbrack", "["},
    {"rbrack", "]"},
    {"lparen", "("},
    {"rparen", ")"},
    {"min", " min"},
    {"max", " max"},
    {"gcd", " gcd"},
    {"sum Sigma", " sum"},
    {"mod bmod", " mod "},
    {"in", " in "},
    {"implies Rightarrow Longrightarrow", " => "},
    {"land wedge", " and "},
    {"lor vee", " or "},
    {"prime", "'"},
    {"ell", "l"},
    {"colon", ":"},
    {"%", "%"},
    {"#", "#"},
    {"&", "&"},
    {"*", "*"},
    {"$", "`$`"},
    {"quad qquad space enspace thinspace , ; : > \\", " "},
    {"! left right big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr displaystyle textstyle scriptstyle "
     "limits "
     "nolimits rm bf it sf tt small large Large normalsize mathrm mathit mathbf mathsf mathbin mathrel "
     "mathop "
     "mathnormal text textrm textit textbf textsf textnormal mbox operatorname bm boldsymbol emph underline",
     ""},
};

// The argument of these says how a formula looks, and not what it means.
constexpr std::string_view kTexLooks = "hspace vspace phantom hphantom vphantom color textcolor";

class TexReader {
 public:
  explicit TexReader(std::string_view tex, std::size_t depth = 0) : rest_(tex), depth_(depth) {
    if (depth > kDeepestMarkup) {
      throw UsageError("a formula has groups more than {} deep; simplify it", kDeepestMarkup);
    }
  }

  std::string read() {
    while (!rest_.empty()) step();
    return std::string(trim(plain_));
  }

 private:
  bool skip(std::string_view start) {
    if (!rest_.starts_with(start)) return false;
    rest_.remove_prefix(start.size());
    return true;
  }

  std::string_view take(std::size_t length) {
    while (length < rest_.size() && (rest_[length] & 0xc0) == 0x80) ++length;  // whole characters
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void skip_spaces() { take(span_of(rest_, is_space)); }

  // Takes what stands in the brackets that start here.
  std::string_view take_group(char open, char close) {
    std::size_t end = 1;
    for (std::size_t unclosed = 1; end < rest_.size(); ++end) {
      if (rest_[end] == close && --unclosed == 0) break;
      if (rest_[end] == open) ++unclosed;
      if (rest_[end] == '\\') ++end;
    }
    return take(end + 1).substr(1, end - 1);
  }

  std::string_view take_argument() {
    skip_spaces();
    if (rest_.starts_with('{')) return take_group('{', '}');
    return take(rest_.starts_with('\\') ? 1 + std::max<std::size_t>(1, span_of(rest_.substr(1), is_latin))
                                        : 1);
  }

  std::string inner(std::string_view tex) const { return TexReader(tex, depth_ + 1).read(); }

  void unspace() {
    if (plain_.ends_with(' ')) plain_.pop_back();
  }

  // Spaces collapse, and none stands inside a bracket or beside a product's sign.
  void write(std::string_view text) {
    for (const char c : text) {
      if (c == ' ' && (plain_.empty() || ends_with_any(plain_, " (*"))) continue;
      if (c == ')' || c == '*' || c == ',') unspace();
      plain_ += c;
    }
  }

  bool after_function() const {
    const std::string_view before = trim(plain_);
    return before.ends_with("min") || before.ends_with("max") || before.ends_with("gcd");
  }

  bool is_before_operand() const {
    const std::string_view before = trim(plain_);
    return before.empty() || ends_with_any(before, "<=>(,");
  }

  // Beyond TeX, "10^18", "10^-6" and "a_(i+1)" mean what their authors meant.
  void script(char mark) {
    skip_spaces();
    const std::size_t sign = rest_.starts_with('-') ? 1 : 0;
    const std::size_t digits = span_of(rest_.substr(sign), is_digit);
    const std::string text = inner(digits > 0               ? take(sign + digits)
                                   : rest_.starts_with('(') ? take_group('(', ')')
                                                            : take_argument());
    unspace();
    plain_ += text == "'" ? text : fmt::format("{}{{{}}}", mark, tight(text));
  }

  static std::string tight(std::string_view text) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
      if (text[i] != ' ' || (is_alphanumeric(text[i - 1]) && is_alphanumeric(text[i + 1]))) result += text[i];
    }
    return result;
  }

  // "a[i][j]" is "a_{i,j}".
  void indices() {
    Words all;
    while (rest_.starts_with('[')) all.push_back(tight(inner(take_group('[', ']'))));
    plain_ += "_{" + join(all, ",") + "}";
  }

  void dots() {
    // In "S_1\dots S_n" the space only ends the command.
    const bool joined = !plain_.empty() && !plain_.ends_with(' ') && !plain_.ends_with(',');
    if (joined && rest_.size() > 1 && rest_[0] == ' ' && is_latin(rest_[1])) take(1);
    write("...");
  }

  void sum() {
    write(" sum");
    for (skip_spaces(); !rest_.empty(); skip_spaces()) {
      if (skip("\\limits") || skip("\\nolimits")) continue;
      if (rest_[0] != '_' && rest_[0] != '^') break;
      script(take(1)[0]);
    }
    write(" ");
  }

  void open_set() {
    const bool arguments = after_function();
    if (arguments) unspace();
    write(arguments ? "(" : "{");
    set_ends_ += arguments ? ')' : '}';
    skip_spaces();
  }

  void close_set() {
    unspace();
    plain_ += set_ends_.empty() ? '}' : set_ends_.back();
    if (!set_ends_.empty()) set_ends_.pop_back();
  }

  void literal(std::string_view text) {
    plain_ += '`';
    for (std::size_t i = 0; i < text.size(); ++i) {
      const bool escape = text[i] == '\\' && i + 1 < text.size() && !is_latin(text[i + 1]);
      if (escape) ++i;
      if (text[i] != '`') plain_ += text[i];
    }
    plain_ += '`';
  }

  void command(std::string_view name) {
    if (name.empty() || is_space(name[0])) return write(" ");
    if (name == "{" || name == "lbrace") return open_set();
    if (name == "}" || name == "rbrace") return close_set();
    if (name == "_")
      return span_of(rest_, is_latin) > 1 ? write("_") : script('_');  // as Markdown escapes it
    if (name == "\\" && starts_with_any(rest_, "{}")) return command(take(1));
    if (name == "texttt" || name == "mathtt") return literal(take_argument());
    if (name == "pmod") return write(" (mod " + inner(take_argument()) + ")");
    if (name == "not" && (skip("=") || skip(" ="))) return write(" != ");
    if (is_among(name, "frac dfrac tfrac cfrac")) {
      const std::string above = inner(take_argument());
      return write(fmt::format("(({})/({}))", above, inner(take_argument())));
    }
    if (is_among(name, kTexLooks)) {
      take_argument();
      return write(name.ends_with("color") ? "" : " ");
    }
    for (const auto& [commands, plain] : kTexSymbols) {
      if (!is_among(name, commands)) continue;
      if (plain == "...") return dots();
      if (plain == " sum") return sum();
      if (name == "lvert" || (name == "left" && rest_.starts_with("| "))) {
        skip("|");
        skip_spaces();
        return write("|");
      }
      if (name == "rvert" || name == "right") unspace();

      return write(plain);
    }
    write(fmt::format("\\{}", name));
    while (rest_.starts_with('{')) write("{" + inner(take_argument()) + "}");
  }

  // "200\,000" is one number. So are "1,000" and "100 000", unless they may be a list, as "[1,100]" is.
  void number() {
    const std::string_view before = trim(plain_);
    bool certain = before.ends_with("<=") || before.ends_with(">=") || before.ends_with('<');
    const std::string_view first = take(span_of(rest_, is_digit));
    plain_ += first;
    if (first.size() > 3 || first[0] == '0') return;
    for (const std::string_view gap : {"\\,", "{,}", ",\\!", "\\;", "\\ ", "~", ",", " ", "'"}) {
      std::string groups;
      std::string_view rest = rest_;
      while (rest.starts_with(gap) && span_of(rest.substr(gap.size()), is_digit) == 3 && groups.size() < 30) {
        groups += rest.substr(gap.size(), 3);
        certain = certain || (gap != "," && gap != " ") || rest[gap.size()] == '0';
        rest.remove_prefix(gap.size() + 3);
      }
      const bool stands_alone = rest.empty() && plain_.find_first_not_of("-0123456789") == plain_.npos;
      if (groups.empty() || !(certain || stands_alone)) continue;
      plain_ += groups;
      rest_ = rest;
      return;
    }
  }

  void step() {
    const char next = rest_[0];
    if (is_digit(next)) return number();
    if (skip("\\")) return command(take(std::max<std::size_t>(1, span_of(rest_, is_latin))));
    if (next == '`') return literal(take_group('`', '`'));
    if (next == '_' || next == '^') return script(take(1)[0]);
    if (skip("**")) return script('^');
    if (next == '[' && !plain_.empty() && is_latin(plain_.back())) return indices();
    if (next == '{' && rest_.starts_with("{\\tt ")) return literal(take_group('{', '}').substr(4));
    if (rest_.starts_with("..")) {
      take(rest_.find_first_not_of('.'));
      return write("...");
    }
    for (const std::string_view relation : {"<=", ">=", "!=", "=>", "<", ">", "="}) {
      if (!skip(relation)) continue;
      if (relation == "=") skip("=");
      return write(fmt::format(" {} ", relation));
    }
    const std::string_view character = take(1);
    if (next == '(' && after_function()) unspace();
    if (next == '-' && is_before_operand() && rest_.size() > 1 && is_digit(rest_[1])) skip(" ");
    if (next == '{' || next == '}' || next == '$') return;
    write(is_space(next) || next == '~' || next == '&' ? " " : character);
  }

  std::string_view rest_;
  std::size_t depth_;
  std::string plain_;
  std::string set_ends_;
};

}  // namespace

std::string plain_formula(std::string_view tex) { return TexReader(tex).read(); }

}  // namespace stress::statement
