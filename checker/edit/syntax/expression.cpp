#include "edit/syntax/expression.hpp"

#include <utility>

namespace stress::edit {
namespace {

constexpr std::size_t kLongestExpression = 600;  // tokens; a longer one is a table

Binding tighter(Binding binding) { return static_cast<Binding>(static_cast<int>(binding) + 1); }

bool groups_to_the_right(Binding binding) { return binding <= Binding::choice || binding == Binding::power; }

class ExpressionParser {
 public:
  ExpressionParser(const Lexemes& tokens, std::size_t first, std::size_t end)
      : tokens_(tokens),
        is_python_(tokens.source.is_python()),
        at_(first),
        end_(std::min(end, tokens.size())) {}

  std::vector<Node> parse_all() {
    std::vector<Node> nodes;
    if (end_ > at_ + kLongestExpression) return {{.span = tokens_.span(at_, end_)}};
    while (at_ < end_) {
      if (starts_operand(at_)) {
        nodes.push_back(parse(Binding::assignment));
      } else {
        ++at_;
      }
    }
    return nodes;
  }

 private:
  using enum Node::Kind;

  [[nodiscard]] std::string_view peek(std::size_t ahead = 0) const {
    return at_ + ahead < end_ ? tokens_[at_ + ahead] : "";
  }

  [[nodiscard]] bool starts_operand(std::size_t at) const {
    if (at >= end_) return false;
    if (tokens_.is(at, Token::Kind::symbol)) return is_among(tokens_[at], "( [ { - + ! ~ * & ++ --");
    return binding_of(tokens_[at], tokens_.source.dialect()) == Binding::none;
  }

  Node ended(Node::Kind kind, std::size_t first, std::string_view symbol, std::vector<Node> children = {},
             Binding binding = Binding::operand) {
    at_ = std::min(at_, end_);
    return {kind, tokens_.span(first, at_), symbol, binding, std::move(children)};
  }

  Node parse(Binding least) {
    const std::size_t first = at_;
    Node left = parse_prefixed();
    for (;;) {
      const bool is_two_words =
          is_python_ && ((peek() == "not" && peek(1) == "in") || (peek() == "is" && peek(1) == "not"));
      const std::size_t right = at_ + (is_two_words ? 2 : 1);
      const Binding binding = binding_of(is_two_words ? "in" : peek(), tokens_.source.dialect());
      if (binding < least || !starts_operand(right)) return left;
      const std::string_view symbol = tokens_.source[tokens_.span(at_, right)];
      at_ = right;
      std::vector<Node> operands;
      operands.push_back(std::move(left));
      operands.push_back(parse(groups_to_the_right(binding) ? binding : tighter(binding)));
      left = ended(binary, first, symbol, std::move(operands), binding);
    }
  }

  // `(ll) -x` and `(n) - x` look alike, so before a sign only a well-known type makes a cast.
  [[nodiscard]] bool is_cast() const {
    const std::size_t after = tokens_.skip(at_);
    if (is_python_ || peek() != "(" || !tokens_.is_word(at_ + 1) || !starts_operand(after)) return false;
    if (is_among(peek(1), "int long double float char unsigned short ll")) return peek(2) != "(";
    return after == at_ + 3 && (!tokens_.is(after, Token::Kind::symbol) || tokens_[after] == "(");
  }

  Node parse_prefixed() {
    const std::size_t first = at_;
    const bool is_lambda = is_python_ && peek() == "lambda";
    const std::size_t operand = is_lambda ? tokens_.find(":", at_, end_) + 1 : tokens_.skip(at_);
    const bool is_prefix = is_lambda || is_cast() || is_among(peek(), "- + ! ~ * & ++ -- not new sizeof");
    if (!is_prefix || !starts_operand(operand)) return parse_postfixed();
    const Binding binding = is_lambda                       ? Binding::choice
                            : is_python_ && peek() == "not" ? Binding::comparison_in_python
                                                            : Binding::prefix;
    at_ = operand;
    return ended(prefix, first, tokens_.source[tokens_.span(first, operand)], {parse(binding)}, binding);
  }

  std::vector<Node> parse_bracketed() {
    const std::size_t first = std::exchange(at_, tokens_.skip(at_)) + 1;
    return parse_expressions(tokens_, first, at_ - 1);
  }

  Node parse_postfixed() {
    const std::size_t first = at_;
    Node node = parse_primary();
    for (;;) {
      const std::string_view symbol = peek();
      const bool is_arrow = symbol == "->" && !tokens_.source.is_java();
      if (const std::size_t after = tokens_.skip_type_arguments(at_);
          !is_python_ && after > at_ && after < end_ && is_among(tokens_[after], "( :: { [")) {
        at_ = after;
      } else if (symbol == "(" || symbol == "[" || (symbol == "{" && !is_python_)) {
        std::vector<Node> children = parse_bracketed();
        children.insert(children.begin(), std::move(node));
        node = ended(symbol == "[" ? index : call, first, symbol, std::move(children));
      } else if ((symbol == "." || symbol == "::" || is_arrow) && tokens_.is_word(at_ + 1)) {
        at_ += 2;
        node = ended(member, first, tokens_[at_ - 1], {std::move(node)});
      } else if (symbol == "++" || symbol == "--") {
        ++at_;
        node = ended(postfix, first, symbol, {std::move(node)});
      } else {
        return node;
      }
    }
  }

  Node parse_primary() {
    const std::size_t first = at_;
    const std::string_view symbol = peek();
    if (!tokens_.opens(at_)) {
      const Node::Kind kind = tokens_.is_word(at_)                    ? name
                              : tokens_.is(at_, Token::Kind::number)  ? number
                              : tokens_.is(at_, Token::Kind::literal) ? text
                                                                      : opaque;
      ++at_;
      return ended(kind, first, symbol);
    }
    const std::size_t last = tokens_.skip(at_) - 1;
    // A lambda's statements are not the expression's.
    if (!is_python_ && (symbol == "[" || (symbol == "{" && is_among(tokens_[last - 1], "; }")))) {
      at_ = tokens_.skip(tokens_.find("{", at_, end_));
      return ended(opaque, first, {});
    }
    std::vector<Node> children = parse_bracketed();
    const bool is_group =
        symbol == "(" && children.size() == 1 && tokens_[last - 1] != "," && !children[0].is_binary("for");
    return ended(is_group ? group : list, first, symbol, std::move(children));
  }

  const Lexemes& tokens_;
  bool is_python_;
  std::size_t at_;
  std::size_t end_;
};

}  // namespace

Binding binding_of(std::string_view symbol, Dialect dialect) {
  using enum Binding;
  const bool is_python = dialect == Dialect::python;
  if (is_among(symbol, "= += -= *= /= //= %= **= &= |= ^= <<= >>= >>>= :=")) return assignment;
  if (is_among(symbol, is_python ? "if else for" : dialect == Dialect::java ? "? : ->" : "? :"))
    return choice;
  if (is_among(symbol, "|| or")) return disjunction;
  if (is_among(symbol, "&& and")) return conjunction;
  if (is_python && is_among(symbol, "< <= > >= == != in is")) return comparison_in_python;
  if (symbol == "|") return bit_or;
  if (symbol == "^") return bit_xor;
  if (symbol == "&") return bit_and;
  if (is_among(symbol, "== !=")) return equality;
  if (is_among(symbol, "< <= > >= instanceof")) return order;
  if (is_among(symbol, "<< >> >>>")) return shift;
  if (is_among(symbol, "+ -")) return sum;
  if (is_among(symbol, "* / // %")) return product;
  return symbol == "**" ? power : none;
}

Binding Node::needs_of(const Node& child) const {
  const bool is_first = &child == &children.front();
  if (kind == Kind::binary) return is_first == groups_to_the_right(binding) ? tighter(binding) : binding;
  if (kind == Kind::prefix) return binding;
  return is_first && kind != Kind::group && kind != Kind::list ? Binding::operand : Binding::none;
}

std::vector<Node> parse_expressions(const Lexemes& tokens, std::size_t first, std::size_t end) {
  return ExpressionParser(tokens, first, end).parse_all();
}

Node parse_expression(const Lexemes& tokens, std::size_t first, std::size_t end) {
  std::vector<Node> nodes = parse_expressions(tokens, first, end);
  const Span span = tokens.span(first, end);
  if (nodes.size() == 1 && nodes[0].span == span) return std::move(nodes[0]);
  return {.kind = Node::Kind::list, .span = span, .children = std::move(nodes)};
}

}  // namespace stress::edit
