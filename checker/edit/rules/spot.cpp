#include "edit/rules/spot.hpp"

#include "edit/syntax/types.hpp"

namespace stress::edit {
namespace {

using enum Spot::Trait;

const Node& leftmost(const Node& node) {
  return node.binding == Binding::shift ? leftmost(node.children[0]) : node;
}

unsigned role_in_binary(const Spot& spot, bool is_left) {
  const Node& node = *spot.node;
  const std::string_view stream = leftmost(node).symbol;
  if (node.is_assignment()) return is_left ? target : whole;
  if (node.is_binary("?")) return is_left ? condition : spot.traits & output;
  if (node.is_binary("else :")) return whole | (spot.traits & output);
  if (node.is_binary("if")) return is_left ? whole | (spot.traits & output) : condition;
  if (node.is_binary("for")) return is_left ? whole : 0U;
  if (node.is_binary("&& || and or")) return condition;
  if (node.is_binary("< <= > >= == !=")) return bound;
  if (node.is_binary(">>") && stream == "cin") return target;
  if (node.is_binary("<<") && is_among(stream, "cout cerr")) return is_left ? base : whole | output;
  if (node.binding == Binding::sum) return summand | (spot.type == kTextType ? spot.traits & output : 0U);
  if (is_left && node.is_binary("* <<")) return factor;
  return is_left && node.is_binary("/") ? dividend : 0U;
}

unsigned role_of(const Node& child, const Spot& spot) {
  const Node& node = *spot.node;
  const bool is_first = &child == &node.children.front();
  switch (node.kind) {
    case Node::Kind::binary:
      return role_in_binary(spot, is_first);
    case Node::Kind::prefix:
    case Node::Kind::postfix:
      if (is_among(node.symbol, "++ -- &")) return target;
      return is_among(node.symbol, "! not") ? condition : node.symbol == "new" ? base : 0U;
    case Node::Kind::call:
      if (is_first) return base;
      if (is_among(node.function(), "range get charAt substring substr at")) return bound;
      return is_among(node.function(), "print println printf puts write") ? whole | output : whole;
    case Node::Kind::index:
      return is_first ? base : bound;
    case Node::Kind::member:
      return base;
    case Node::Kind::group:
      return spot.is(condition) ? condition : whole;
    default:
      return spot.is(target) ? target : whole;
  }
}

Spot with_traits(Spot spot, unsigned role) {
  const Node& node = *spot.node;
  spot.type = type_of(node, spot.outline);
  spot.traits = role;
  if (spot.is(target | base) || node.is_assignment() || node.kind == Node::Kind::group) return spot;
  const bool is_part =
      node.kind == Node::Kind::index || node.kind == Node::Kind::member || node.kind == Node::Kind::call;
  const bool may_be_number =
      spot.type.empty() && is_part && spot.parent != nullptr && !spot.is(condition) &&
      !is_among(node.function(), "begin end rbegin rend all range map zip enumerate") &&
      !is_among(node.symbol, "in out err");
  const bool is_for_effect = spot.parent == nullptr && role == 0;
  if ((spot.type == kNumberType || may_be_number) && !is_for_effect && !node.is_binary(": if for"))
    spot.traits |= number;
  const bool is_sequence = spot.type == kTextType || spot.type.ends_with("[]") || node.function() == "range";
  if (spot.source.is_python() && is_sequence && !is_for_effect) spot.traits |= sequence;
  if (node.kind == Node::Kind::number || node.kind == Node::Kind::text) spot.traits |= literal;
  if (node.kind == Node::Kind::name || node.kind == Node::Kind::index) spot.traits |= lookup;
  if (node.binding == Binding::sum && node.children[1].kind == Node::Kind::number) spot.traits |= offset;
  if (node.is_binary("-")) spot.traits |= difference;
  if (node.is_binary("*")) spot.traits |= product;
  if (is_among(node.function(), "size length strlen")) spot.traits |= size;
  return spot;
}

}  // namespace

Spot Spot::at(const Expression& expression) const {
  using Use = Expression::Use;
  Spot spot = *this;
  spot.root = &expression;
  spot.node = &expression.node;
  if (expression.use == Use::effect || expression.use == Use::step) return with_traits(spot, 0);
  if (expression.use == Use::condition) return with_traits(spot, condition);
  return with_traits(
      spot, statement.kind == Statement::Kind::loop || expression.use == Use::size ? bound | whole : whole);
}

Spot Spot::at(const Node& child) const {
  Spot spot = *this;
  spot.parent = node;
  spot.node = &child;
  return with_traits(spot, role_of(child, *this));
}

std::string Spot::text_of(const Node& operand, Binding least) const {
  return enclosed({std::string(source[operand.span]), 0, operand.binding}, least);
}

bool Spot::declares_for_clue() const {
  bool declares = outline.line_of(index) == clues.line;
  for (std::size_t at = 0; at < outline.tokens.size() && !declares; ++at) {
    const std::size_t begin = outline.tokens.span(at, at).begin;
    const Variable* const variable =
        source.line_of(begin) == clues.line ? outline.variable(outline.tokens[at], begin) : nullptr;
    declares = variable != nullptr && variable->statement == index;
  }
  return declares;
}

void Spot::offer_instead(double cost, const Piece& piece) const {
  const Binding least = parent != nullptr ? parent->needs_of(*node) : Binding::none;
  std::string code = enclosed(piece, least);
  // Two signs in a row would be another operator, and two words one.
  const char before = node->span.begin > 0 ? source[{node->span.begin - 1, node->span.begin}][0] : ' ';
  if ((before == '-' && code[0] == '-') || (is_alphanumeric(before) && is_alphanumeric(code[0])))
    code.insert(0, " ");
  offer(cost + piece.cost, {{node->span, std::move(code)}});
}

void Spot::offer_symbol(double cost, std::string_view symbol) const {
  offer(cost, {{source.span_of(node->symbol), std::string(symbol)}});
}

}  // namespace stress::edit
