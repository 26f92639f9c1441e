#pragma once

#include "edit/syntax/outline.hpp"

// Declarations of C, C++ and Java. Each function takes tokens from `first` up to `end`.
namespace stress::edit {

// Gives a statement the variables that the tokens declare, with their sizes and first values. False if they
// are no declaration.
bool read_declaration(Outline& outline, std::size_t statement, std::size_t first, std::size_t end,
                      Span scope);

// Those in the parentheses that open at `first`.
void read_parameters(Outline& outline, std::size_t function, std::size_t first, Span scope);

// A typedef or a `using`.
void read_alias(Outline& outline, std::size_t first, std::size_t end);

// A macro without parameters is a constant, or else may be a type.
void read_macros(Outline& outline);

}  // namespace stress::edit
