#pragma once

#include "format/model/tree.hpp"

// What the rules say in so many words, as expressions.
namespace stress::format {

bool is_known_before(const Expression& expression, int scope, const Tree& tree);

// The lower (-1) or upper (1) bound that the rules give a variable, in terms of what precedes the repetition.
std::optional<Expression> stated_bound(int variable, int side, int scope, const Tree& tree);
Expression wider_bound(const Expression& a, const Expression& b, int side);

Expression size_between(const Expression& first, const Expression& last);
// How many values a variable can take along a repetition.
std::optional<Expression> room_of(int id, int scope, const Tree& tree);

// 1 if a rule says `a < b`, 0 if one says `a <= b`.
std::optional<int> stated_gap(int a, int b, const Tree& tree);

// How many values a property speaks of, if that is known before the first.
std::optional<Expression> turns_of(const Property& property, const Tree& tree);

// Keeps the form `e + c`, so that equal bounds look alike.
Expression plus(Expression a, std::int64_t b);

}  // namespace stress::format
