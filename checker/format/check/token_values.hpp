#pragma once

#include "format/check/cursor.hpp"
#include "format/model/tree.hpp"

// What the tokens of an input mean, before any constraint is asked.
namespace stress::format {

// Nothing if it is no value of the variable's kind. A string's characters are not looked at.
std::optional<Number> value_of_token(std::string_view token, const Variable& variable, const Tree& tree);

// The form that fits the next line, or else the first that starts like it.
std::optional<std::size_t> form_of_line(const Node& forms, const Cursor& cursor, const Tree& tree);

}  // namespace stress::format
