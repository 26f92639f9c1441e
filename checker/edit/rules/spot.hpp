#pragma once

#include <functional>

#include "edit/edits.hpp"
#include "edit/rules/nearby.hpp"

namespace stress::edit {

// A statement or an expression in it, as a rule sees it.
struct Spot {
  // What an expression is, and what it is there for.
  enum Trait : unsigned {
    target = 1 << 0,    // it is assigned or read into
    base = 1 << 1,      // it is called or indexed, or has a member taken
    number = 1 << 2,    // neither of those
    sequence = 1 << 3,  // likewise: a list or a text in Python
    condition = 1 << 4,
    whole = 1 << 5,  // it is assigned, returned or passed as it is
    bound = 1 << 6,  // a subscript, one side of a comparison, or an end of a range
    output = 1 << 7,
    summand = 1 << 8,
    factor = 1 << 9,  // the first of a product or a shift
    dividend = 1 << 10,
    literal = 1 << 11,
    lookup = 1 << 12,  // a name or an element
    offset = 1 << 13,  // a sum with a literal
    difference = 1 << 14,
    product = 1 << 15,
    size = 1 << 16,  // a container's
  };

  [[nodiscard]] Spot at(const Expression& expression) const;
  [[nodiscard]] Spot at(const Node& child) const;

  [[nodiscard]] bool is(unsigned any_of) const { return (traits & any_of) != 0; }
  [[nodiscard]] std::string_view text() const { return source[node->span]; }

  // In parentheses, unless it holds together well enough.
  [[nodiscard]] std::string text_of(const Node& operand, Binding least = Binding::none) const;

  // Whether the statement is on the line of the clue, or declares what is used there.
  [[nodiscard]] bool declares_for_clue() const;

  void offer(double cost, Changes changes) const { take(*this, cost, std::move(changes)); }
  void offer_instead(double cost, const Piece& piece) const;
  void offer_symbol(double cost, std::string_view symbol) const;

  const Outline& outline;
  const Source& source;
  const Clues& clues;
  const Nearby& nearby;
  std::size_t index;
  const Statement& statement;
  std::function<void(const Spot&, double, Changes)> take;
  std::string_view rule;

  // Of an expression.
  const Expression* root = nullptr;
  const Node* node = nullptr;
  const Node* parent = nullptr;
  std::string type;
  unsigned traits = 0;
};

}  // namespace stress::edit
