#include "format/notation/layout_reader.hpp"

#include <fmt/core.h>

#include "format/notation.hpp"
#include "format/notation/relation_reader.hpp"

namespace stress::format {
namespace {

constexpr int kDeepestNesting = 8;
constexpr std::size_t kMostVariables = 200;
constexpr std::size_t kMostForms = 32;
constexpr std::size_t kMostNodes = 2000;
constexpr char kFormsAlone[] =
    "forms need a repetition of their own, as in `q lines: 1 x | 2 l r` or `1 lines: x | y z`";
constexpr std::string_view kKeywords[] = {"and",  "or",      "if",    "is",    "sum",  "some",
                                          "form", "repeats", "lines", "times", "cases"};

// How far ahead the `lines`, `times` or `cases` of a heading is.
std::optional<std::size_t> heading_word(const Tokens& tokens) {
  for (std::size_t ahead = 0; tokens.peek(ahead).kind != Token::Kind::end; ++ahead) {
    const Token& token = tokens.peek(ahead);
    const Token& next = tokens.peek(ahead + 1);
    if (token.is("lines") || token.is("times") || token.is("cases")) {
      const bool goes_on =
          next.is(":") || next.is("until") || (next.is("with") && tokens.peek(ahead + 3).is(":"));
      return goes_on ? std::optional(ahead) : std::nullopt;
    }
    const bool is_prose = ahead > 0 && token.kind == Token::Kind::name && !tokens.touches(ahead) &&
                          tokens.peek(ahead - 1).kind != Token::Kind::symbol;
    if (is_prose || token.is(":")) break;
  }
  return std::nullopt;
}

class LayoutReader {
 public:
  LayoutReader(std::span<const Item> items, Tree& tree) : items_(items), tree_(tree) {}

  void read() {
    try {
      read_block(tree_.layout, 0, nullptr);
    } catch (const Unreadable& error) {
      throw NotationError(line_, error.column, error.why);
    }
    if (next_ < items_.size()) fail(items_[next_].source, "this `}` closes nothing; remove it");
  }

 private:
  [[noreturn]] static void fail(const Source& source, const std::string& why) {
    throw NotationError(source.line, source.column, why);
  }

  [[nodiscard]] bool comes(Item::Kind kind) const {
    return next_ < items_.size() && items_[next_].kind == kind;
  }

  // Up to a closing brace, or to the end of what is indented below `heading`.
  void read_block(Node& block, int scope, const Item* heading) {
    while (next_ < items_.size() && !comes(Item::Kind::closing)) {
      const Item& item = items_[next_];
      if (heading != nullptr && item.source.line != heading->source.line && item.indent <= heading->indent)
        break;
      if (item.kind == Item::Kind::opening) fail(item.source, "a `{` goes right after `n times:`");
      ++next_;
      Tokens tokens(item.source);
      Node node = read_item(tokens, item, scope, heading);
      block.children.insert(node.kind == Node::Kind::gap ? block.children.begin() : block.children.end(),
                            std::move(node));
    }
  }

  Node read_item(Tokens& tokens, const Item& item, int scope, const Item* outer_heading) {
    line_ = item.source.line;
    const auto word = heading_word(tokens);
    if (!word) return read_line(tokens, scope);
    Node node{Node::Kind::repetition, read_heading(tokens, *word, scope)};
    const bool takes_rest = tree_.scopes[node.id].kind == Scope::Kind::cases;
    if (tokens.at_end() && comes(Item::Kind::opening)) {
      const Source& brace = items_[next_++].source;
      read_block(node, node.id, nullptr);
      if (next_ == items_.size()) fail(brace, "this `{` is never closed; add a `}`");
      ++next_;
    } else {
      const bool is_inline = !tokens.at_end();
      if (is_inline) node.children.push_back(read_item(tokens, item, node.id, outer_heading));
      if (takes_rest || !is_inline) read_block(node, node.id, takes_rest ? outer_heading : &item);
    }
    const auto filled =
        std::ranges::count_if(node.children, [](const Node& child) { return !child.is_blank(); });
    if (has(with_forms_, node.id) && filled > 1) fail(item.source, kFormsAlone);
    if (filled == 0) fail(item.source, "this repeats nothing; write what it repeats after the colon");
    const int repeats = tree_.scopes[node.id].repeats;
    if (repeats != kNone) tree_.variables[repeats].position = next_position();
    return node;
  }

  int read_heading(Tokens& tokens, std::size_t word_ahead, int parent) {
    const Source count = tokens.take_source(word_ahead);
    const std::string word = tokens.take().text;
    const auto kind = word == "lines"   ? Scope::Kind::lines
                      : word == "times" ? Scope::Kind::times
                                        : Scope::Kind::cases;
    const int scope = add_scope(kind, {parent}, count);
    if (count.text.empty()) {
      tokens.expect("until");
      read_ending(tokens, scope);
    }
    if (tokens.accept("with")) {
      if (tokens.peek().kind != Token::Kind::name) tokens.fail_expecting("a name");
      const int counter = declare(tokens.take_source(1), {scope});
      tree_.variables[counter].kind = Variable::Kind::counter;
      tree_.scopes[scope].counter = counter;
    }
    tokens.expect(":");
    return scope;
  }

  void read_ending(Tokens& tokens, int id) {
    Scope& scope = tree_.scopes[id];
    if (!tokens.accept("end")) {
      std::string_view rest = tokens.peek().text;
      if (tokens.peek().kind != Token::Kind::quoted || trim(rest).empty()) {
        tokens.fail_expecting("`end`, or the last line in quotes");
      }
      while (!trim(rest).empty()) scope.sentinel.emplace_back(take_token(rest));
      tokens.take();
    }
    const std::string name = ++endless_ == 1 ? "repeats" : fmt::format("repeats{}", endless_);
    scope.repeats = add_variable(name, Variable::Kind::repeats, scope.context, scope.count_source);
    scope.count = reference(scope.repeats);
  }

  Node read_line(Tokens& tokens, int scope) {
    if (is_blank(tokens)) return read_blank(tokens, scope);
    if (!has_forms(tokens)) return read_values(tokens, {scope});
    const Source start{line_, tokens.column(), ""};
    if (scope == 0 || has(with_forms_, scope)) {
      fail(start, kFormsAlone);
    }
    with_forms_.push_back(scope);
    Node node{Node::Kind::forms, add_variable("form", Variable::Kind::form, {scope}, start)};
    do {
      const std::size_t form = node.children.size();
      if (form == kMostForms) tokens.fail(fmt::format("a line may have at most {} forms", kMostForms));
      node.children.push_back(read_values(tokens, {scope, node.id, std::uint64_t{1} << form}));
      tree_.variables[node.id].choices.push_back(std::ssize(node.children));
    } while (tokens.accept("|"));
    return node;
  }

  // `blank` is a name like any other where a constraint speaks of it.
  [[nodiscard]] bool is_blank(Tokens tokens) const {
    return (tokens.accept("blank between") || tokens.accept("blank")) && tokens.at_end() && !is_blank_a_name_;
  }

  Node read_blank(Tokens& tokens, int scope) {
    count_node(tokens);
    if (!tokens.find("between")) return {Node::Kind::line};
    if (scope == 0) tokens.fail("`blank between` goes inside a repetition, such as `t cases:`");
    return {Node::Kind::gap, scope};
  }

  void count_node(const Tokens& tokens) {
    if (++nodes_ > kMostNodes) tokens.fail(fmt::format("a layout may have at most {} items", kMostNodes));
  }

  static bool has_forms(const Tokens& tokens) {
    bool in_brackets = false;
    for (std::size_t ahead = 0; tokens.peek(ahead).kind != Token::Kind::end; ++ahead) {
      const Token& token = tokens.peek(ahead);
      if (token.is("|") && !in_brackets) return true;
      in_brackets = token.is("[") || (in_brackets && !token.is("]"));
    }
    return false;
  }

  Node read_values(Tokens& tokens, const Context& context) {
    Node line{Node::Kind::line};
    do {
      count_node(tokens);
      if (tokens.peek().kind == Token::Kind::name) {
        line.children.push_back(read_value(tokens, context));
      } else {
        read_literal(tokens, line);
      }
      if (tokens.touches() && !tokens.peek().is("|")) fail_in_line(tokens);
    } while (!tokens.at_end() && !tokens.peek().is("|"));
    return line;
  }

  [[noreturn]] static void fail_in_line(const Tokens& tokens) {
    if (tokens.peek().is(".") || tokens.peek().is("…"))
      tokens.fail("a list has no dots; write `a[n]` for `a_1 ... a_n`");
    tokens.fail_expecting("a name, a list `a[n]` or a literal in quotes, with spaces between them");
  }

  static void read_literal(Tokens& tokens, Node& line) {
    const bool is_negative = tokens.peek().is("-") && tokens.peek(1).kind == Token::Kind::number;
    if (is_negative || tokens.peek().kind == Token::Kind::number) {
      line.children.push_back({Node::Kind::literal, kNone, tokens.take_source(is_negative ? 2 : 1).text});
      if (contains(line.children.back().literal, " ")) fail_in_line(tokens);
      return;
    }
    std::string_view rest = tokens.peek().text;
    if (tokens.peek().kind != Token::Kind::quoted || trim(rest).empty()) fail_in_line(tokens);
    while (!trim(rest).empty())
      line.children.push_back({Node::Kind::literal, kNone, std::string(take_token(rest))});
    tokens.take();
  }

  Node read_value(Tokens& tokens, Context context) {
    const Source name = tokens.take_source(1);
    if (!tokens.accept("[")) return {Node::Kind::value, declare(name, context)};
    const auto length = tokens.find("]");
    if (!length || *length == 0) tokens.fail("a list needs a length and a `]`, as in `a[n]`");
    const Source count = tokens.take_source(*length);
    tokens.take();
    if (tokens.peek().is("[")) tokens.fail("write a matrix as `h lines: a[w]`");
    context.scope = list_scope(name, count, context);
    return {Node::Kind::repetition, context.scope, "", {{Node::Kind::value, declare(name, context)}}};
  }

  // The same list in another form is the same scope.
  int list_scope(const Source& name, const Source& count, const Context& context) {
    if (const int known = tree_.find(name.text); known != kNone) {
      Scope& scope = tree_.scopes[tree_.scope_of(known)];
      if (is_other_form(scope.context, context) && scope.count_source.text == count.text) {
        scope.context.forms |= context.forms;
        return tree_.scope_of(known);
      }
    }
    return add_scope(Scope::Kind::list, context, count);
  }

  static bool is_other_form(const Context& a, const Context& b) {
    return a.scope == b.scope && a.form == b.form && (a.forms & b.forms) == 0;
  }

  int declare(const Source& name, const Context& context) {
    if (has(kKeywords, name.text)) {
      fail(name,
           fmt::format(
               "{} is a word of the notation: choose another name, or write a repetition as `n lines: a b`",
               cite(name.text)));
    }
    const int known = tree_.find(name.text);
    if (known == kNone) return add_variable(name.text, Variable::Kind::number, context, name);
    if (!is_other_form(tree_.variables[known].context, context)) {
      fail(name, fmt::format("{} is in the layout twice; give one of them another name", cite(name.text)));
    }
    tree_.variables[known].context.forms |= context.forms;
    return known;
  }

  int add_variable(const std::string& name, Variable::Kind kind, const Context& context,
                   const Source& source) {
    if (tree_.variables.size() == kMostVariables) {
      fail(source,
           fmt::format("a layout may have at most {} names; use a list such as `a[n]`", kMostVariables));
    }
    tree_.variables.push_back({name, kind, context, next_position(), source});
    return static_cast<int>(tree_.variables.size()) - 1;
  }

  int add_scope(Scope::Kind kind, const Context& context, const Source& count) {
    const int depth = tree_.scopes[context.scope].depth + 1;
    if (depth > kDeepestNesting)
      fail(count, fmt::format("repetitions may be nested at most {} deep", kDeepestNesting));
    tree_.scopes.push_back({kind, context, depth, next_position(), count});
    return static_cast<int>(tree_.scopes.size()) - 1;
  }

  // Leaves room before a name for the length and characters of a string.
  int next_position() { return position_ += 4; }

  std::span<const Item> items_;
  Tree& tree_;
  bool is_blank_a_name_ = std::ranges::any_of(tree_.constraints, [](const Source& constraint) {
    return Tokens(constraint).find("blank").has_value();
  });
  std::size_t next_ = 0;
  std::size_t line_ = 0;
  std::size_t nodes_ = 0;
  int position_ = 0;
  int endless_ = 0;
  std::vector<int> with_forms_;
};

}  // namespace

bool has_heading(const Tokens& tokens) { return heading_word(tokens).has_value(); }

void read_layout(std::span<const Item> items, Tree& tree) { LayoutReader(items, tree).read(); }

void read_counts(Tree& tree) {
  for (int id = 1; id < std::ssize(tree.scopes); ++id) {
    Scope& scope = tree.scopes[id];
    const Source& source = scope.count_source;
    if (source.text.empty()) continue;
    try {
      Tokens tokens(source);
      scope.count = read_count(tokens, tree);
    } catch (const Unreadable& error) {
      throw NotationError(source.line, error.column,
                          fmt::format("in the count {}: {}", cite(source.text), error.why));
    }
    for (const int variable : variables_of(scope.count)) {
      const Context& context = tree.variables[variable].context;
      if (tree.precedes(variable, id) && (scope.context.forms & ~context.forms) == 0) continue;
      throw NotationError(
          source.line, source.column,
          fmt::format("{} has no single value here; a count must be read before what it counts",
                      cite(tree.variables[variable].name)));
    }
  }
}

}  // namespace stress::format
