#pragma once

#include "edit/syntax/lexemes.hpp"

namespace stress::edit {

// How tightly an expression holds together, the loosest first.
enum class Binding {
  none,
  assignment,
  choice,
  disjunction,
  conjunction,
  comparison_in_python,  // and its `not`
  bit_or,
  bit_xor,
  bit_and,
  equality,
  order,
  shift,
  sum,
  product,
  prefix,
  power,
  operand
};

// Of an operator between two operands; none for any other word.
Binding binding_of(std::string_view symbol, Dialect dialect);

// An expression of any of the dialects. The two halves of a choice are binary operators here.
struct Node {
  enum class Kind {
    name,
    number,
    text,
    prefix,   // also a cast, whose symbol is its type in parentheses
    postfix,  // ++ or --
    binary,
    member,  // its symbol is the member's name
    call,    // the function, then the arguments
    index,   // the indexed, then the subscripts
    group,   // one expression in parentheses
    list,    // any other brackets, or a bare tuple
    opaque
  };

  Kind kind = Kind::opaque;
  Span span;
  std::string_view symbol;  // in the source
  Binding binding = Binding::operand;
  std::vector<Node> children;

  [[nodiscard]] bool is_binary(std::string_view symbols) const {
    return kind == Kind::binary && is_among(symbol, symbols);
  }
  [[nodiscard]] bool is_assignment() const { return kind == Kind::binary && binding == Binding::assignment; }
  [[nodiscard]] std::string_view function() const {  // its name, if this is a call
    return kind == Kind::call ? children[0].symbol : "";
  }

  // The least binding with which an expression can take a child's place without parentheses.
  [[nodiscard]] Binding needs_of(const Node& child) const;

  template <class Visit>
  void for_each(const Visit& visit) const {
    visit(*this);
    for (const Node& child : children) child.for_each(visit);
  }
};

// The expressions among these tokens. It never fails: what it does not know is opaque, or passed over.
std::vector<Node> parse_expressions(const Lexemes& tokens, std::size_t first, std::size_t end);

// The same as one node, which is a list unless there is just one.
Node parse_expression(const Lexemes& tokens, std::size_t first, std::size_t end);

}  // namespace stress::edit
