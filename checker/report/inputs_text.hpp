#pragma once

#include "problem/statement_file.hpp"
#include "report/style.hpp"

// What a statement says of the inputs.
namespace stress::text {

// The short notation with where its rules came from, then what is unread or in doubt. It is itself a
// statement.
std::string described(const ProblemStatement& statement);

std::string unread(const Words& sentences, std::string_view consequence, const Style& style);

std::string guessed(std::string_view notation, std::string_view consequence, const Style& style);

}  // namespace stress::text
