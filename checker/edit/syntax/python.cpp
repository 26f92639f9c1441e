// The outline of a Python program.
#include <set>

#include "edit/syntax/types.hpp"

namespace stress::edit {
namespace {

constexpr std::size_t kDeepestIndent = 100;  // as in Python itself

class PythonReader {
 public:
  explicit PythonReader(Outline& outline)
      : outline_(outline), tokens_(outline.tokens), source_(outline.source) {}

  void read() {
    for (std::size_t first = 0, end = 0; first < tokens_.size(); first = end) {
      end = end_of_line(first);
      const std::size_t indent = source_.indent_at(tokens_.span(first, end).begin).size();
      while (blocks_.size() > 1 && indent <= blocks_.back().indent) blocks_.pop_back();
      read_line(first, end, indent);
      for (const Block& block : blocks_) {
        if (block.owner != kNoStatement)
          outline_.statements[block.owner].span.end = tokens_.span(first, end).end;
      }
    }
    for (std::size_t statement = 0; statement < outline_.statements.size(); ++statement)
      find_variables(statement);
    for (const Statement& statement : outline_.statements) {
      for (const Expression& expression : statement.expressions)
        expression.node.for_each([&](const Node& node) { learn_from_use(node); });
    }
  }

 private:
  struct Block {
    std::size_t owner = kNoStatement;
    std::size_t indent = 0;  // the owner's
    std::size_t last = kNoStatement;
  };

  [[nodiscard]] std::size_t end_of_line(std::size_t at) const {
    for (at = tokens_.skip(at); at < tokens_.size(); at = tokens_.skip(at)) {
      if (tokens_[at - 1] != "\\" && source_.starts_line(tokens_.span(at, at).begin)) break;
    }
    return at;
  }

  Statement& add(Statement::Kind kind, std::size_t first, std::size_t end) {
    Block& block = blocks_.back();
    const Span span = tokens_.span(first, end);
    block.last =
        outline_.add({kind, tokens_[first], span, block.owner, source_.starts_line(span.begin)}, block.last);
    return outline_.statements.back();
  }

  void read_line(std::size_t first, std::size_t end, std::size_t indent) {
    if (is_among(tokens_[first], "if elif else while for def class try except finally with")) {
      const std::size_t colon = tokens_.find(":", first, end);
      read_head(first, colon);
      blocks_.push_back({blocks_.back().last, indent});
      if (blocks_.size() > kDeepestIndent) throw TooIntricate();
      first = colon + 1;
    }
    for (std::size_t stop = 0; first < end; first = stop + 1) {
      stop = tokens_.find(";", first, end);
      if (first < stop) read_simple(first, stop);
    }
  }

  void read_head(std::size_t first, std::size_t colon) {
    using enum Statement::Kind;
    const std::string_view keyword = tokens_[first];
    const Statement::Kind kind = is_among(keyword, "if elif else") ? branch
                                 : is_among(keyword, "for while")  ? loop
                                 : keyword == "def"                ? function
                                                                   : other;
    Statement& statement = add(kind, first, colon);
    const std::size_t in = tokens_.find("in", first, colon);
    if (is_among(keyword, "if elif while"))
      statement.expressions.push_back(
          {parse_expression(tokens_, first + 1, colon), Expression::Use::condition});
    if (keyword == "for" && in + 1 < colon)
      statement.expressions.push_back({parse_expression(tokens_, in + 1, colon)});
    if (keyword == "for") targets_[blocks_.back().last] = parse_expressions(tokens_, first + 1, in);
    if (keyword == "def")
      targets_[blocks_.back().last] = parse_expressions(tokens_, first + 3, tokens_.skip(first + 2) - 1);
  }

  void read_simple(std::size_t first, std::size_t end) {
    if (is_among(tokens_[first], "import from global nonlocal pass @")) {
      add(Statement::Kind::other, first, end);
      return;
    }
    Statement& statement = add(Statement::Kind::simple, first, end);
    if (is_among(tokens_[first], "return yield assert raise del break continue")) {
      if (first + 1 < end) statement.expressions.push_back({parse_expression(tokens_, first + 1, end)});
      return;
    }
    // Bare tuples stand on either side of an assignment.
    const std::size_t sign = tokens_.find("= += -= *= /= //= %= **= &= |= ^= <<= >>=", first, end);
    Node node = parse_expression(tokens_, first, sign);
    if (sign + 1 < end) {
      node = {Node::Kind::binary,
              statement.span,
              tokens_[sign],
              Binding::assignment,
              {std::move(node), parse_expression(tokens_, sign + 1, end)}};
    }
    statement.expressions.push_back({std::move(node), Expression::Use::effect});
  }

  void declare(const Node& target, const Node* value, std::size_t statement, Span scope) {
    if (target.kind == Node::Kind::list || target.kind == Node::Kind::group) {
      for (const Node& each : target.children) declare(each, nullptr, statement, scope);
    }
    if (target.is_binary("=")) declare(target.children[0], nullptr, statement, scope);  // a default
    if (target.kind != Node::Kind::name || !declared_.emplace(target.symbol, scope.begin).second) return;
    const std::string type = value != nullptr ? type_of(*value, outline_) : "";
    outline_.variables.emplace(target.symbol,
                               Variable{target.symbol, type.empty() ? std::string(kNumberType) : type, scope,
                                        statement, value != nullptr ? source_[value->span] : ""});
  }

  void find_variables(std::size_t index) {
    const Statement& statement = outline_.statements[index];
    const std::size_t owner = statement.kind == Statement::Kind::function ? index : statement.function;
    const Span scope = owner == kNoStatement ? source_.whole() : outline_.statements[owner].span;
    for (const Node& target : targets_[index]) declare(target, nullptr, index, scope);
    for (const Expression& expression : statement.expressions) {
      expression.node.for_each([&](const Node& node) {
        if (node.is_binary("=") && &node == &expression.node)
          declare(node.children[0], &node.children[1], index, scope);
        if (!node.is_binary("for")) return;
        const Node* clause = &node.children[1];
        while (clause->is_binary("if for")) clause = &clause->children[0];
        declare(clause->is_binary("in") ? clause->children[0] : *clause, nullptr, index, node.span);
      });
    }
  }

  // What was taken for a number is none if it has elements or methods, or is called.
  void learn_from_use(const Node& node) {
    std::string type(kNumberType);
    const Node* base = &node;
    const bool is_measured = node.function() == "len" && node.children.size() == 2;
    if (is_measured || node.kind == Node::Kind::member || node.kind == Node::Kind::call) {
      type += is_measured || node.kind == Node::Kind::member ? "[]" : "()";
      base = &node.children[is_measured ? 1 : 0];
    }
    for (; base->kind == Node::Kind::index; base = &base->children[0]) type += "[]";
    const Variable* const used =
        base->kind == Node::Kind::name ? outline_.variable(base->symbol, base->span.begin) : nullptr;
    if (used == nullptr || !used->type.starts_with(kNumberType) || used->type.size() >= type.size()) return;
    for (auto [each, end] = outline_.variables.equal_range(used->name); each != end; ++each) {
      if (&each->second == used) each->second.type = type;
    }
  }

  Outline& outline_;
  const Lexemes& tokens_;
  const Source& source_;
  std::vector<Block> blocks_{Block{}};
  std::map<std::size_t, std::vector<Node>> targets_;  // of loops, and the parameters of functions
  std::set<std::pair<std::string_view, std::size_t>> declared_;
};

}  // namespace

void outline_python(Outline& outline) { PythonReader(outline).read(); }

}  // namespace stress::edit
